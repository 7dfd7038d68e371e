#pragma once

#include <string>

#include "etcdlint/limits.h"

// Enforces the limits on how much one input path may unpack and keep in memory. An Allowance is not
// synchronised: it belongs to the thread that walks the input.
namespace etcdlint {

// Thrown when one file cannot be read. The walk continues with the next file.
struct ReadError {
  std::string message;
  int line = 0;
};

// Thrown when the input path as a whole exceeds a limit. The walk ends.
struct LimitExceeded {
  std::string message;
};

// Counts what the current path has used. Each `spend` method throws LimitExceeded if its limit is exceeded.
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

// Describes a size limit for a message: "the limit of 256 MiB (--max-file-size)".
std::string sizeLimitText(uint64_t bytes, std::string_view flag);
// Throws ReadError if the file is too large to read into memory.
void requireSmallEnough(uint64_t fileBytes, const Limits& limits);

}  // namespace etcdlint
