#pragma once

#include <string>
#include <vector>

// A Problem is a reason why something could not be checked, such as unreadable input, an invalid rule, or a
// required rule that was skipped. It is plain data, which threads may share as long as none changes it.
namespace etcdlint {

struct Problem {
  std::string file;  // Empty when no file is at fault.
  int line = 0;      // Counted from 1. It is 0 if the problem concerns the whole file.
  int column = 0;
  std::string message;

  auto operator<=>(const Problem&) const = default;
};

using Problems = std::vector<Problem>;

}  // namespace etcdlint
