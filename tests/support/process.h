#pragma once

#include <sys/types.h>

#include "support/support.h"

namespace etcdlint::test {

// A program that runs as long as the object, and logs to a file.
class Process {
 public:
  Process(Strings words, const std::string& log);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

 private:
  pid_t id_ = 0;
};

// A port on loopback that nothing listens on, and that this run has not been given before.
int unusedPort();

}  // namespace etcdlint::test
