#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

// Reads the member ID and cluster ID from the start of a segment of etcd's write-ahead log. This is a pure
// function, so any thread may call it.
namespace etcdlint {

struct WalIdentity {
  uint64_t memberId = 0;
  uint64_t clusterId = 0;
};

// Every segment of etcd's write-ahead log names its member and cluster within this many bytes.
inline constexpr size_t kWalHeadBytes = 256;

// Returns the IDs, or nullopt if `head` is not the start of a segment.
std::optional<WalIdentity> readWalIdentity(std::string_view head);

}  // namespace etcdlint
