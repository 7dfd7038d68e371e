#pragma once

#include <string>

// Signal handling for the program. Signal handlers apply to the whole process, so use this only on the main
// thread.
namespace etcdlint::cli {

// Makes a closed pipe or a file size limit fail the write, instead of killing the program.
void surviveFailedWrites();

// While this object exists, SIGINT, SIGTERM and SIGHUP remove the file before they end the program. Only one
// such object may exist at a time.
class RemovedOnInterrupt {
 public:
  explicit RemovedOnInterrupt(std::string path);
  RemovedOnInterrupt(const RemovedOnInterrupt&) = delete;
  RemovedOnInterrupt& operator=(const RemovedOnInterrupt&) = delete;
  ~RemovedOnInterrupt();

 private:
  std::string path_;
};

}  // namespace etcdlint::cli
