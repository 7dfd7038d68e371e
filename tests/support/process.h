#pragma once

#include <sys/types.h>

#include <optional>

#include "support/support.h"

namespace etcdlint::test {

// A program that runs as long as the object, and adds its output to a file.
class Process {
 public:
  Process(Strings words, const std::string& log);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  pid_t id() const { return id_; }
  // Nothing while it runs; as in a shell, 128 and more for a signal.
  std::optional<int> exitCode();

 private:
  pid_t id_ = 0;
  std::optional<int> exitCode_;
};

// A port on loopback that nothing listens on, and that this run has not been given before.
int unusedPort();

}  // namespace etcdlint::test
