#pragma once

#include <CLI/CLI.hpp>

#include "outline.h"

namespace etcdlint::cli {

inline constexpr std::string_view kExampleLabel = "Example: ";

Outline outlineOf(const CLI::App& app);

}  // namespace etcdlint::cli
