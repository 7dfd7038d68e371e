#pragma once

#include <string>
#include <vector>

#include "etcdlint/live.h"
#include "evidence/evidence.h"
#include "live/child.h"
#include "source/walk.h"

// A Collector runs commands against a live cluster and keeps their results. It belongs to one thread.
namespace etcdlint {

// The files and failures of one capture so far.
struct Collector {
  const LiveOptions& options;
  std::vector<std::string> client = {};  // oc or kubectl, with its global options.
  MemoryFiles files = {};
  std::vector<FailedCall> failures = {};

  Command clientCommand(const std::vector<std::string>& arguments) const;
  std::vector<ChildResult> run(const std::vector<Command>& commands) const {
    return runCommands(commands, options.timeoutSeconds, options.maxAnswerBytes);
  }
  void fail(const std::string& call, const std::string& reason, Missing evidence);
};

// Returns the JSON document that a program printed, or null if its output is not exactly one document.
Value documentIn(const std::string& output);

}  // namespace etcdlint
