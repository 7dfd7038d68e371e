#pragma once

#include <functional>

#include "commands.h"

// The steps that `check`, `gate` and `admit` share. Call this only on the main thread. With `--each`, the
// Judgement runs on several threads at once.
namespace etcdlint::cli {

using Judgement = std::function<Report(const RuleSet&, const Input&)>;

// Loads the rules and the input, calls `judge` for each cluster, prints the report, and writes the requested
// files. Returns the exit code.
int judgeAndDeliver(const Options& options, const Judgement& judge);

}  // namespace etcdlint::cli
