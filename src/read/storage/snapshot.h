#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "source/source.h"

// Verifies an etcd snapshot, which is a bbolt database followed by its SHA-256 hash. The file is read on the
// calling thread, and the result is a plain value.
namespace etcdlint {

// The facts that one pass over a snapshot gives.
struct SnapshotFacts {
  uint64_t size = 0;
  int validMetaPages = 0;  // From 0 to 2.
  // These two fields come from the newer valid meta page.
  uint64_t pageSize = 0;
  uint64_t usedBytes = 0;           // Up to the high-water page.
  std::optional<bool> hashMatches;  // Nullopt if the file's size shows that it has no hash.
  // These fields come from the page that lists the buckets. They are empty if it could not be read.
  std::string clusterVersion;
  std::optional<bool> isEtcds;  // The database is etcd's; other programs use bbolt too.
  std::optional<bool> hasKeys;  // It has at least one key of the v3 API.
};

// Streams the file in constant memory. Throws ReadError.
SnapshotFacts readSnapshot(SourceFile& file);

}  // namespace etcdlint
