#pragma once

#include <string>

#include "etcdlint/check.h"

namespace etcdlint {

enum class View : uint8_t { Members, Certs, Config, Timeline, Inputs };

// One view of the input as a table or as JSON, safe to print on a terminal. It judges nothing: the rules
// only say which log lines are worth recognising.
std::string show(View view, const RuleSet& rules, const Input& input, bool asJson, Problems& problems);

}  // namespace etcdlint
