#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace etcdlint {

// A meta page whose magic number, version and checksum hold.
struct BoltMeta {
  bool isBigEndian = false;  // bbolt writes in the host's order.
  uint64_t pageSize = 0;
  uint64_t rootPage = 0;
  uint64_t highWaterPage = 0;
  uint64_t transaction = 0;
};

inline constexpr uint64_t kBoltMagic = 0xED0CDAED;
inline constexpr size_t kBoltMagicEnd = 20;
inline constexpr size_t kMaxBoltPageBytes = size_t{64} << 10U;

// FNV-1a, in 64 bits.
uint64_t boltChecksum(std::string_view bytes);

// Each of these takes bytes from the start of a page.
bool hasBoltMagic(std::string_view page);
std::optional<BoltMeta> readBoltMeta(std::string_view page);
// A leaf page's values by key, as views into it; nothing for any other page.
std::optional<std::map<std::string_view, std::string_view>> readBoltLeaf(std::string_view page,
                                                                         bool isBigEndian);

// The page of a small bucket, which lies inside the bucket's own value; empty for a larger one.
std::string_view inlinePageOf(std::string_view bucket);

}  // namespace etcdlint
