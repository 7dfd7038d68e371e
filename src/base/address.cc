#include "base/address.h"

#include <arpa/inet.h>

#include <algorithm>

#include "base/strings.h"

namespace etcdlint {

std::optional<IpAddress> IpAddress::parse(std::string_view text) {
  if (text.find('\0') != std::string_view::npos) return std::nullopt;
  const bool isV6 = contains(text, ":");
  std::string raw(isV6 ? 16 : 4, '\0');
  if (inet_pton(isV6 ? AF_INET6 : AF_INET, std::string(text).c_str(), raw.data()) != 1) return std::nullopt;
  return fromBytes(raw);
}

std::optional<IpAddress> IpAddress::fromBytes(std::string_view raw) {
  constexpr std::string_view kMappedPrefix("\0\0\0\0\0\0\0\0\0\0\xff\xff", 12);
  if (raw.size() == 16 && raw.starts_with(kMappedPrefix)) raw.remove_prefix(kMappedPrefix.size());
  if (raw.size() != 4 && raw.size() != 16) return std::nullopt;
  IpAddress address;
  address.family = raw.size() == 4 ? 4 : 6;
  std::ranges::copy(raw, address.bytes.begin());
  return address;
}

std::string IpAddress::text() const {
  std::array<char, INET6_ADDRSTRLEN> buffer{};
  return inet_ntop(family == 4 ? AF_INET : AF_INET6, bytes.data(), buffer.data(), buffer.size());
}

IpAddress IpAddress::masked(int prefixLength) const {
  IpAddress network = *this;
  for (uint8_t& byte : network.bytes) {
    byte = static_cast<uint8_t>(byte & (0xFF00 >> std::clamp(prefixLength, 0, 8)));
    prefixLength -= 8;
  }
  return network;
}

bool IpAddress::isLoopback() const { return family == 4 ? bytes[0] == 127 : text() == "::1"; }

Url Url::split(std::string_view text) {
  const auto cutFrom = [&text](char mark) {
    const size_t at = std::min(text.find(mark), text.size());
    const std::string_view rest = text.substr(at);
    text = text.substr(0, at);
    return rest;
  };
  Url url;
  cutFrom('#');
  url.query = cutFrom('?');
  if (!url.query.empty()) url.query.remove_prefix(1);
  if (const size_t at = text.find("://"); at != std::string_view::npos && !text.starts_with('/')) {
    url.scheme = text.substr(0, at);
    text.remove_prefix(at + 3);
  }
  url.path = cutFrom('/');
  if (const size_t at = text.rfind('@'); at != std::string_view::npos) text.remove_prefix(at + 1);
  const size_t colon = text.ends_with(']') ? std::string_view::npos : text.rfind(':');
  url.host = text.substr(0, colon);
  if (colon != std::string_view::npos) url.port = text.substr(colon + 1);
  return url;
}

std::string_view withoutBrackets(std::string_view host) {
  return host.starts_with('[') && host.ends_with(']') ? host.substr(1, host.size() - 2) : host;
}

}  // namespace etcdlint
