#include "read/storage/bbolt.h"

#include <bit>

namespace etcdlint {
namespace {

constexpr uint64_t kLeafPageFlag = 2;
constexpr size_t kPageHeaderBytes = 16;
constexpr size_t kElementBytes = 16;
constexpr size_t kBucketHeaderBytes = 16;
constexpr size_t kCheckedMetaBytes = 56;

// Returns the number at the offset, or 0 if it extends past the end of `bytes`.
uint64_t numberAt(std::string_view bytes, size_t offset, size_t size, bool isBigEndian) {
  uint64_t number = 0;
  for (size_t i = 0; i < size && offset + size <= bytes.size(); ++i)
    number = number << 8U | static_cast<uint8_t>(bytes[offset + (isBigEndian ? i : size - 1 - i)]);
  return number;
}

}  // namespace

uint64_t boltChecksum(std::string_view bytes) {
  uint64_t hash = 0xcbf29ce484222325;
  for (const char byte : bytes) hash = (hash ^ static_cast<uint8_t>(byte)) * 0x100000001b3;
  return hash;
}

bool hasBoltMagic(std::string_view page) {
  return numberAt(page, kPageHeaderBytes, 4, false) == kBoltMagic ||
         numberAt(page, kPageHeaderBytes, 4, true) == kBoltMagic;
}

std::optional<BoltMeta> readBoltMeta(std::string_view page) {
  if (!hasBoltMagic(page)) return std::nullopt;
  const std::string_view meta = page.substr(kPageHeaderBytes);
  const bool isBigEndian = numberAt(meta, 0, 4, true) == kBoltMagic;
  const auto field = [&](size_t offset, size_t size) { return numberAt(meta, offset, size, isBigEndian); };
  const uint64_t pageSize = field(8, 4);
  if (field(4, 4) != 2 || field(kCheckedMetaBytes, 8) != boltChecksum(meta.substr(0, kCheckedMetaBytes)) ||
      !std::has_single_bit(pageSize) || pageSize > kMaxBoltPageBytes || field(40, 8) > UINT64_MAX / pageSize)
    return std::nullopt;
  return BoltMeta{isBigEndian, pageSize, field(16, 8), field(40, 8), field(48, 8)};
}

std::optional<std::map<std::string_view, std::string_view>> readBoltLeaf(std::string_view page,
                                                                         bool isBigEndian) {
  const auto field = [&](size_t offset, size_t size) { return numberAt(page, offset, size, isBigEndian); };
  if (field(8, 2) != kLeafPageFlag) return std::nullopt;
  std::map<std::string_view, std::string_view> values;
  for (size_t i = 0; i < field(10, 2); ++i) {
    const size_t element = kPageHeaderBytes + i * kElementBytes;
    const uint64_t start = element + field(element + 4, 4);
    const uint64_t keySize = field(element + 8, 4);
    const uint64_t valueSize = field(element + 12, 4);
    if (start + keySize + valueSize > page.size()) return std::nullopt;
    values[page.substr(start, keySize)] = page.substr(start + keySize, valueSize);
  }
  return values;
}

std::string_view inlinePageOf(std::string_view bucket) {
  const bool isInline = bucket.size() > kBucketHeaderBytes && numberAt(bucket, 0, 8, false) == 0;
  return isInline ? bucket.substr(kBucketHeaderBytes) : "";
}

}  // namespace etcdlint
