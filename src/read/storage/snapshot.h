#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "source/source.h"

namespace etcdlint {

// What one pass over an etcd snapshot shows: a bbolt database, followed by the SHA-256 of all before it.
struct SnapshotFacts {
  uint64_t size = 0;
  int validMetaPages = 0;  // Of two.
  // These two come from the newer of the valid ones.
  uint64_t pageSize = 0;
  uint64_t usedBytes = 0;           // Up to the high-water page.
  std::optional<bool> hashMatches;  // Nothing unless the size leaves room for a hash.
  // From the page that lists the buckets; empty or nothing where that could not be read.
  std::string clusterVersion;
  std::optional<bool> isEtcds;  // Other programs use bbolt too.
  std::optional<bool> hasKeys;  // Any of the v3 API.
};

// Streams the file in constant memory. Throws ReadError.
SnapshotFacts readSnapshot(SourceFile& file);

}  // namespace etcdlint
