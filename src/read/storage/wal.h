#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace etcdlint {

struct WalIdentity {
  uint64_t memberId = 0;
  uint64_t clusterId = 0;
};

// Every segment of etcd's write-ahead log names its member and cluster within this many bytes.
inline constexpr size_t kWalHeadBytes = 256;

// Nothing if these are not the first bytes of such a segment.
std::optional<WalIdentity> readWalIdentity(std::string_view head);

}  // namespace etcdlint
