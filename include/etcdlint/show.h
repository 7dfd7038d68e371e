#pragma once

#include <string>

#include "etcdlint/check.h"

// Prints what etcdlint read from the input, without checking it. Several threads may call `show` at once, and
// may share a RuleSet.
namespace etcdlint {

enum class View : uint8_t { Members, Certs, Config, Timeline, Inputs };

// Returns one view of the input as a table or as JSON, safe to print on a terminal. The rules are not run;
// they only decide which log lines are recognised.
std::string show(View view, const RuleSet& rules, const Input& input, bool asJson, Problems& problems);

}  // namespace etcdlint
