#pragma once

#include <CLI/CLI.hpp>

#include "outline.h"

// Converts the CLI11 definition of the command line to an Outline. Call it only on the main thread.
namespace etcdlint::cli {

inline constexpr std::string_view kExampleLabel = "Example: ";

Outline outlineOf(const CLI::App& app);

}  // namespace etcdlint::cli
