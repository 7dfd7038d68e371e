#pragma once

#include "commands.h"

namespace etcdlint::cli {

// The rules under `--config`, else under the working folder's `.etcdlint.yaml`. That file is not used if it
// is part of the input, which could otherwise waive its own findings; the rules' problems then say so.
RuleSet loadRules(const Options& options);

// The paths, and with `--live` the cluster as it is now.
Input loadInput(const RuleSet& rules, const Options& options);

}  // namespace etcdlint::cli
