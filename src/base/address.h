#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// IP addresses and URLs, parsed without any name resolution. These are plain values and pure functions, so
// any thread may use them.
namespace etcdlint {

struct IpAddress {
  int family = 4;
  std::array<uint8_t, 16> bytes{};  // IPv4 uses the first four.

  // Parses an address that has no brackets and no zone. An IPv4-mapped address becomes plain IPv4.
  static std::optional<IpAddress> parse(std::string_view text);
  // Builds an address from the 4 or 16 bytes of a certificate's SAN.
  static std::optional<IpAddress> fromBytes(std::string_view raw);

  // Returns the canonical form of RFC 5952, so that equal addresses give equal text.
  std::string text() const;
  int bitCount() const { return family == 4 ? 32 : 128; }
  IpAddress masked(int prefixLength) const;
  bool isLoopback() const;

  bool operator==(const IpAddress&) const = default;
};

// The parts of a URL as they are written. Each is a view into the parsed text.
struct Url {
  std::string_view scheme;
  std::string_view host;  // Includes the brackets, if it has them.
  std::string_view port;
  std::string_view path;
  std::string_view query;

  // Splits a URL, and never fails: text without "://" is read as HOST[:PORT]. The port follows the last colon
  // outside brackets, so an IPv6 host that lacks its brackets is still found.
  static Url split(std::string_view text);
};

std::string_view withoutBrackets(std::string_view host);

}  // namespace etcdlint
