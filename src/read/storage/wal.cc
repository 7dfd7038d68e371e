#include "read/storage/wal.h"

#include <algorithm>
#include <array>

namespace etcdlint {
namespace {

constexpr uint64_t kMetadataRecord = 1;
constexpr size_t kFrameHeaderBytes = 8;

uint64_t takeVarint(std::string_view& bytes) {
  uint64_t number = 0;
  for (unsigned shift = 0; shift < 64 && !bytes.empty(); shift += 7) {
    const auto byte = static_cast<uint8_t>(bytes.front());
    bytes.remove_prefix(1);
    number |= uint64_t{byte & 0x7FU} << shift;
    if (byte < 0x80) break;
  }
  return number;
}

// The protobuf messages here have numbers as fields 1 and 2, and perhaps bytes as field 3.
struct WalMessage {
  std::array<uint64_t, 2> numbers{};
  std::string_view data;
};

WalMessage readWalMessage(std::string_view bytes) {
  WalMessage message;
  while (!bytes.empty()) {
    const uint64_t tag = takeVarint(bytes);
    const uint64_t value = takeVarint(bytes);
    if (tag != 0x08 && tag != 0x10) {
      if (tag == 0x1A && value <= bytes.size()) message.data = bytes.substr(0, value);
      break;
    }
    message.numbers.at(tag / 8 - 1) = value;
  }
  return message;
}

}  // namespace

// A frame is a little-endian length, a record, and padding to eight bytes. The first record is a checksum.
std::optional<WalIdentity> readWalIdentity(std::string_view head) {
  for (int frame = 0; frame < 2 && head.size() > kFrameHeaderBytes; ++frame) {
    const size_t size = static_cast<uint8_t>(head[0]);
    const WalMessage record = readWalMessage(head.substr(kFrameHeaderBytes, size));
    const auto [memberId, clusterId] = readWalMessage(record.data).numbers;
    if (record.numbers[0] == kMetadataRecord && memberId != 0 && clusterId != 0)
      return WalIdentity{memberId, clusterId};
    const size_t padding = static_cast<uint8_t>(head[kFrameHeaderBytes - 1]) & 7U;
    head.remove_prefix(std::min(kFrameHeaderBytes + size + padding, head.size()));
  }
  return std::nullopt;
}

}  // namespace etcdlint
