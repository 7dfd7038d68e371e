#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "etcdlint/limits.h"

// Runs external programs, such as kubectl and etcdctl, and captures their output. Any thread may call these
// functions. `runCommands` starts its own threads, and joins them before it returns.
namespace etcdlint {

struct Command {
  std::vector<std::string> arguments;                 // The first is a program on PATH, or a path.
  std::map<std::string, std::string> variables = {};  // Added to this process's environment.
};

struct ChildResult {
  std::string output;
  std::optional<std::string> failure = {};  // One line. A program that fails may still have output.
};

// Runs the commands in parallel, without a shell or standard input. A command that exceeds a limit is killed.
std::vector<ChildResult> runCommands(const std::vector<Command>& commands, int64_t limitSeconds,
                                     uint64_t limitBytes = Limits().fileBytes);

bool isOnPath(const std::string& program);

}  // namespace etcdlint
