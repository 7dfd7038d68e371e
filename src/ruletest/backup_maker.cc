#include "ruletest/backup_maker.h"

#include "base/bytes.h"
#include "read/storage/bbolt.h"
#include "source/pack.h"
#include "source/walk.h"

namespace etcdlint {
namespace {

constexpr size_t kMadePageBytes = 4096;

std::string littleEndian(uint64_t number, size_t size) {
  std::string bytes;
  for (size_t i = 0; i < size; ++i) bytes += static_cast<char>(number >> (8 * i));
  return bytes;
}

std::string pageHeader(uint64_t id, uint64_t flags, size_t count) {
  return littleEndian(id, 8) + littleEndian(flags, 2) + littleEndian(count, 2) + littleEndian(0, 4);
}

std::string leafPage(uint64_t id, const MemoryFiles& values, bool areBuckets) {
  std::string elements;
  std::string data;
  for (const auto& [key, value] : values) {
    const size_t distance = 16 * values.size() - elements.size() + data.size();
    elements += littleEndian(areBuckets ? 1 : 0, 4) + littleEndian(distance, 4) +
                littleEndian(key.size(), 4) + littleEndian(value.size(), 4);
    data += key + value;
  }
  return pageHeader(id, 2, values.size()) + elements + data;
}

// Returns the meta page of a three-page database whose root is page 2 and which has no freelist.
std::string metaPage(uint64_t id) {
  const std::string meta = littleEndian(kBoltMagic, 4) + littleEndian(2, 4) +
                           littleEndian(kMadePageBytes, 8) + littleEndian(2, 8) + littleEndian(0, 8) +
                           littleEndian(UINT64_MAX, 8) + littleEndian(3, 8) + littleEndian(id, 8);
  return pageHeader(id, 4, 0) + meta + littleEndian(boltChecksum(meta), 8);
}

}  // namespace

std::string makeSnapshot(std::string_view clusterVersion) {
  const auto bucket = [](const MemoryFiles& values) {
    return std::string(16, '\0') + leafPage(0, values, false);
  };
  const MemoryFiles buckets = {{"cluster", bucket({{"clusterVersion", std::string(clusterVersion)}})},
                               {"key", bucket({{"revision", "value"}})}};
  std::string bytes;
  for (const std::string& page : {metaPage(0), metaPage(1), leafPage(2, buckets, true)})
    bytes += page + std::string(kMadePageBytes - page.size() % kMadePageBytes, '\0');
  return bytes + sha256(bytes);
}

MemoryFiles withArchivesPacked(const MemoryFiles& files) {
  constexpr std::string_view kMark = ".tar.gz!";
  MemoryFiles result;
  std::map<std::string, MemoryFiles> archives;
  for (const auto& [path, bytes] : files) {
    const size_t at = path.find(kMark);
    if (at == std::string::npos) {
      result[path] = bytes;
    } else {
      archives[path.substr(0, at + kMark.size() - 1)][path.substr(at + kMark.size())] = bytes;
    }
  }
  for (const auto& [path, members] : archives) result[path] = packTarGz(members);
  return result;
}

}  // namespace etcdlint
