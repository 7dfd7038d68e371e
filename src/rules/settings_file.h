#pragma once

#include <string>
#include <vector>

#include "rules/strict_map.h"

namespace etcdlint {

// Opens one of etcdlint's own YAML files, which has these keys and a `formatVersion`. Nothing, with a
// problem, if it is not such a file. `what` names it in a message: "a baseline".
std::optional<StrictMap> openSettingsFile(const std::string& path, std::string_view what,
                                          int64_t formatVersion, std::vector<std::string> keys,
                                          Problems& problems);

// Runs `read`, and turns its SyntaxError into a problem, so that one slip hides no other.
template <typename Read>
void readOrReport(Problems& problems, const Read& read) {
  try {
    read();
  } catch (const SyntaxError& error) {
    problems.push_back(problemAt(error));
  }
}

}  // namespace etcdlint
