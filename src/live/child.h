#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "etcdlint/limits.h"

namespace etcdlint {

struct Command {
  std::vector<std::string> arguments;                 // The first is a program on PATH, or a path.
  std::map<std::string, std::string> variables = {};  // On top of this process's own.
};

struct ChildResult {
  std::string output;
  std::optional<std::string> failure = {};  // One line; a program that fails may have output all the same.
};

// Runs the commands side by side, with no shell and no input. One that outlasts the limit is killed.
std::vector<ChildResult> runCommands(const std::vector<Command>& commands, int64_t limitSeconds,
                                     uint64_t limitBytes = Limits().fileBytes);

bool isOnPath(const std::string& program);

}  // namespace etcdlint
