#pragma once

#include <string>
#include <vector>

namespace etcdlint {

// A reason why something could not be checked: unreadable input, a bad rule, a required rule skipped.
struct Problem {
  std::string file;  // Empty when no file is at fault.
  int line = 0;      // From 1; 0 when the whole file is meant.
  int column = 0;
  std::string message;

  auto operator<=>(const Problem&) const = default;
};

using Problems = std::vector<Problem>;

}  // namespace etcdlint
