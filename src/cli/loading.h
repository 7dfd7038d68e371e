#pragma once

#include "commands.h"

// Loads the rules and the input that the command line names. Call these functions only on the main thread.
namespace etcdlint::cli {

// Loads the rules, configured by `--config` or by `.etcdlint.yaml` in the working folder. That default file
// is not used if it is part of the input, because the input could then waive its own findings. The rule set
// then has a problem that says so.
RuleSet loadRules(const Options& options);

// Returns the input paths and, with `--live`, a fresh capture of the cluster.
Input loadInput(const RuleSet& rules, const Options& options);

}  // namespace etcdlint::cli
