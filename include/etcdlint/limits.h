#pragma once

#include <cstdint>

// Limits on the resources that an input may use. docs/input.md says what happens when each is exceeded. This
// is plain data, which threads may share as long as none changes it.
namespace etcdlint {

struct Limits {
  static constexpr uint64_t kMiB = uint64_t{1} << 20U;
  // Offsets in a file have 32 bits, so this is the maximum for `fileBytes` and `lineBytes`.
  static constexpr uint64_t kMostFileBytes = 2048 * kMiB;

  uint64_t fileBytes = 256 * kMiB;  // A file that is read into memory. Logs and snapshots are streamed.
  uint64_t lineBytes = 4 * kMiB;    // One line of a streamed log.
  // These three limits apply to each input path separately.
  uint64_t keptBytes = 1024 * kMiB;  // The total that is kept in memory.
  uint64_t unpackedBytes = 65'536 * kMiB;
  uint64_t entries = 1'000'000;
  uint64_t ruleSteps = 5'000'000;
};

}  // namespace etcdlint
