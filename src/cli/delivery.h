#pragma once

#include "commands.h"

namespace etcdlint::cli {

// What `check`, `gate` and `admit` do before and after they judge.

// A problem for each file that the options would write and must not.
Problems checkDestinations(const Options& options);

// Prints the report and writes the files that the options ask for. Gives the exit code.
int deliver(const Report& report, const Options& options);

}  // namespace etcdlint::cli
