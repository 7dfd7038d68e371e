#pragma once

#include <CLI/CLI.hpp>

#include "commands.h"

namespace etcdlint::cli {

void addFileSizeLimit(CLI::App& command, Options& options);
// That one, the other limits, and `--jobs`.
void addLimits(CLI::App& command, Options& options);

}  // namespace etcdlint::cli
