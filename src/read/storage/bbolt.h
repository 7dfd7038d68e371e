#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

// Decodes single pages of bbolt, the format of etcd's database file. These are pure functions, so any thread
// may call them.
namespace etcdlint {

// A meta page whose magic number, version and checksum are valid.
struct BoltMeta {
  bool isBigEndian = false;  // bbolt writes in the host's byte order.
  uint64_t pageSize = 0;
  uint64_t rootPage = 0;
  uint64_t highWaterPage = 0;
  uint64_t transaction = 0;
};

inline constexpr uint64_t kBoltMagic = 0xED0CDAED;
inline constexpr size_t kBoltMagicEnd = 20;
inline constexpr size_t kMaxBoltPageBytes = size_t{64} << 10U;

// Returns the 64-bit FNV-1a hash, which is bbolt's checksum.
uint64_t boltChecksum(std::string_view bytes);

// In these functions, `page` must begin at the start of a page.
bool hasBoltMagic(std::string_view page);
std::optional<BoltMeta> readBoltMeta(std::string_view page);
// Returns a leaf page's values by key, as views into the page, or nullopt if it is not a valid leaf page.
std::optional<std::map<std::string_view, std::string_view>> readBoltLeaf(std::string_view page,
                                                                         bool isBigEndian);

// Returns the page that a small bucket stores inside its own value, or an empty view for a larger bucket.
std::string_view inlinePageOf(std::string_view bucket);

}  // namespace etcdlint
