#pragma once

#include <string>

namespace etcdlint::cli {

// From here on a closed pipe and a limit on file size are errors of the write that meets them, not the end.
void surviveFailedWrites();

// While it lives, Ctrl-C and its kin remove the file before they end the program. Only one may live at a
// time.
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
