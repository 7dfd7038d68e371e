#pragma once

#include <string>
#include <vector>

#include "etcdlint/live.h"
#include "evidence/evidence.h"
#include "live/child.h"
#include "source/walk.h"

namespace etcdlint {

// What has been read from a live cluster so far, and the means to read more.
struct Collector {
  const LiveOptions& options;
  std::vector<std::string> client = {};  // The start of a command of oc or kubectl.
  MemoryFiles files = {};
  std::vector<FailedCall> failures = {};

  Command clientCommand(const std::vector<std::string>& arguments) const;
  std::vector<ChildResult> run(const std::vector<Command>& commands) const {
    return runCommands(commands, options.timeoutSeconds, options.maxAnswerBytes);
  }
  void fail(const std::string& call, const std::string& reason, Missing evidence);
};

// The one JSON document that a program printed; null if it printed anything else.
Value documentIn(const std::string& output);

}  // namespace etcdlint
