#pragma once

#include <CLI/CLI.hpp>

#include "commands.h"

// Declares the command-line options that change limits. Call these functions only on the main thread.
namespace etcdlint::cli {

void addFileSizeLimit(CLI::App& command, Options& options);
// Adds `--max-file-size`, the other limits, and `--jobs`.
void addLimits(CLI::App& command, Options& options);

}  // namespace etcdlint::cli
