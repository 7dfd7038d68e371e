#pragma once

#include <string>

#include "etcdlint/limits.h"

namespace etcdlint {

// A file cannot be read. The walk goes on.
struct ReadError {
  std::string message;
  int line = 0;
};

// The path as a whole is past a limit. The walk ends.
struct LimitExceeded {
  std::string message;
};

// What one path may still use up. Each `spend` throws LimitExceeded.
class Allowance {
 public:
  explicit Allowance(const Limits& limits = {});

  const Limits& limits() const { return limits_; }
  void startPath() { entries_ = unpackedBytes_ = keptBytes_ = 0; }
  void spendOnEntry();
  void spendOnUnpacking(uint64_t bytes);
  void spendOnKeeping(uint64_t bytes);

 private:
  Limits limits_;
  uint64_t entries_ = 0;
  uint64_t unpackedBytes_ = 0;
  uint64_t keptBytes_ = 0;
};

// "the limit of 256 MiB (--max-file-size)"
std::string sizeLimitText(uint64_t bytes, std::string_view flag);
// Throws ReadError for a file that is too large to read whole.
void requireSmallEnough(uint64_t fileBytes, const Limits& limits);

}  // namespace etcdlint
