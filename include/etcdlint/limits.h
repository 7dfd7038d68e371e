#pragma once

#include <cstdint>

namespace etcdlint {

// The most that an input may ask of etcdlint. docs/input.md says what happens past each.
struct Limits {
  static constexpr uint64_t kMiB = uint64_t{1} << 20U;
  // Places in a file are counted in 32 bits, so `fileBytes` and `lineBytes` stop here.
  static constexpr uint64_t kMostFileBytes = 2048 * kMiB;

  uint64_t fileBytes = 256 * kMiB;  // A file that is read whole. Logs and snapshots are streamed.
  uint64_t lineBytes = 4 * kMiB;    // A line of a log that is streamed.
  // These three are for each path.
  uint64_t keptBytes = 1024 * kMiB;  // The files that are read whole, and what is kept of the others.
  uint64_t unpackedBytes = 65'536 * kMiB;
  uint64_t entries = 1'000'000;
  uint64_t ruleSteps = 5'000'000;
};

}  // namespace etcdlint
