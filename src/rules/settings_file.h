#pragma once

#include <string>
#include <vector>

#include "rules/strict_map.h"

// The common part of reading a configuration or a baseline. The functions keep no state, and may be called
// from any thread.

namespace etcdlint {

// Opens one of etcdlint's own YAML files, which may have these keys and must have this `formatVersion`. If
// the file is invalid, adds a problem and returns nothing. `what` names it in a message, as in "a baseline".
std::optional<StrictMap> openSettingsFile(const std::string& path, std::string_view what,
                                          int64_t formatVersion, std::vector<std::string> keys,
                                          Problems& problems);

// Runs `read` and turns its SyntaxError into a problem, so that one mistake does not hide the next.
template <typename Read>
void readOrReport(Problems& problems, const Read& read) {
  try {
    read();
  } catch (const SyntaxError& error) {
    problems.push_back(problemAt(error));
  }
}

}  // namespace etcdlint
