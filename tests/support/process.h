#pragma once

#include <sys/types.h>

#include <optional>

#include "support/support.h"

// Background processes and ports for tests that start real servers. Use them only on the test's thread.
namespace etcdlint::test {

// A program that runs until the object is destroyed, and appends its output to a file.
class Process {
 public:
  Process(Strings words, const std::string& log);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  pid_t id() const { return id_; }
  // Returns nullopt while the program runs. As in a shell, a signal gives 128 plus its number.
  std::optional<int> exitCode();

 private:
  pid_t id_ = 0;
  std::optional<int> exitCode_;
};

// Returns a port on loopback that nothing listens on, and that this run has not returned before.
int unusedPort();

}  // namespace etcdlint::test
