#pragma once

#include <functional>

#include "commands.h"

namespace etcdlint::cli {

using Judgement = std::function<Report(const RuleSet&, const Input&)>;

// All that `check`, `gate` and `admit` share: loads the rules and the input, has each cluster judged, prints
// the report and writes the files that the options ask for. Gives the exit code.
int judgeAndDeliver(const Options& options, const Judgement& judge);

}  // namespace etcdlint::cli
