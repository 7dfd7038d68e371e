#include <fmt/core.h>

#include "base/address.h"
#include "base/strings.h"
#include "cel/functions.h"

namespace etcdlint::cel {
namespace {

struct Cidr {
  IpAddress address;
  int prefixLength = 0;

  bool holds(const IpAddress& other) const {
    return other.masked(prefixLength) == address.masked(prefixLength);
  }
};

// Kubernetes refuses an IPv4 address written inside an IPv6 one.
std::optional<IpAddress> parseIp(std::string_view text) {
  return contains(text, ":") && contains(text, ".") ? std::nullopt : IpAddress::parse(text);
}

std::optional<Cidr> parseCidr(std::string_view text) {
  const std::vector<std::string_view> parts = split(text, '/');
  const auto address = parseIp(parts.front());
  const auto length = parseInt(parts.back());
  if (parts.size() != 2 || !address || !length || *length < 0 || *length > address->bitCount()) {
    return std::nullopt;
  }
  return Cidr{*address, static_cast<int>(*length)};
}

Value valueOf(const IpAddress& address) { return Value::opaque("net.IP", address.text()); }

Value valueOf(const Cidr& cidr) {
  return Value::opaque("net.CIDR", fmt::format("{}/{}", cidr.address.text(), cidr.prefixLength));
}

// These two parse a string or an opaque value, and then apply `use` to the result.
template <typename Use>
Value withIp(const Value& value, Use use) {
  const auto address = parseIp(value.str());
  return address ? use(*address) : Value::error(fmt::format("'{}' is not an IP address", value.str()));
}

template <typename Use>
Value withCidr(const Value& value, Use use) {
  const auto cidr = parseCidr(value.str());
  return cidr ? use(*cidr) : Value::error(fmt::format("'{}' is not a CIDR", value.str()));
}

bool isIn(const IpAddress& address, std::string_view range) {
  const auto cidr = parseCidr(range);
  return cidr && cidr->holds(address);
}

bool isUnspecified(const IpAddress& ip) { return ip == ip.masked(0); }
bool isLinkLocalUnicast(const IpAddress& ip) { return isIn(ip, "169.254.0.0/16") || isIn(ip, "fe80::/10"); }

bool isLinkLocalMulticast(const IpAddress& ip) {
  return isIn(ip, "224.0.0.0/24") || (isIn(ip, "ff00::/8") && (ip.bytes[1] & 0x0FU) == 2);
}

bool isGlobalUnicast(const IpAddress& ip) {
  return !isUnspecified(ip) && !ip.isLoopback() && !isLinkLocalUnicast(ip) && !isIn(ip, "224.0.0.0/4") &&
         !isIn(ip, "ff00::/8") && !isIn(ip, "255.255.255.255/32");
}

void addIpFunctions(Library& library) {
  const auto addTest = [&library](std::string_view name, bool (*test)(const IpAddress&)) {
    library.add(fmt::format("<IP>.{}() -> bool", name), [test](const Arguments& a) {
      return withIp(a[0], [test](const IpAddress& ip) { return Value::boolean(test(ip)); });
    });
  };
  addTest("isUnspecified", isUnspecified);
  addTest("isLoopback", [](const IpAddress& ip) { return ip.isLoopback(); });
  addTest("isLinkLocalUnicast", isLinkLocalUnicast);
  addTest("isLinkLocalMulticast", isLinkLocalMulticast);
  addTest("isGlobalUnicast", isGlobalUnicast);
  library.add("isIP(string) -> bool",
              [](const Arguments& a) { return Value::boolean(parseIp(a[0].str()).has_value()); });
  library.add("ip(string) -> IP", [](const Arguments& a) {
    return withIp(a[0], [](const IpAddress& ip) { return valueOf(ip); }).at(a[0].span());
  });
  library.add("ip.isCanonical(string) -> bool", [](const Arguments& a) {
    return withIp(a[0], [&a](const IpAddress& ip) { return Value::boolean(ip.text() == a[0].str()); });
  });
  library.add("<IP>.family() -> int", [](const Arguments& a) {
    return withIp(a[0], [](const IpAddress& ip) { return Value::integer(ip.family); });
  });
}

Value containsIp(const Cidr& cidr, const Arguments& a) {
  return withIp(a[1], [&cidr](const IpAddress& ip) { return Value::boolean(cidr.holds(ip)); });
}

Value containsCidr(const Cidr& cidr, const Arguments& a) {
  return withCidr(a[1], [&cidr](const Cidr& inner) {
    return Value::boolean(cidr.holds(inner.address) && cidr.prefixLength <= inner.prefixLength);
  });
}

void addCidrFunctions(Library& library) {
  const auto add = [&library](std::string_view signature, Value (*use)(const Cidr&, const Arguments&)) {
    library.add(signature, [use](const Arguments& a) {
      return withCidr(a[0], [&](const Cidr& cidr) { return use(cidr, a); });
    });
  };
  add("cidr(string) -> CIDR",
      [](const Cidr& cidr, const Arguments& a) { return valueOf(cidr).at(a[0].span()); });
  add("<CIDR>.ip() -> IP", [](const Cidr& cidr, const Arguments&) { return valueOf(cidr.address); });
  add("<CIDR>.prefixLength() -> int",
      [](const Cidr& cidr, const Arguments&) { return Value::integer(cidr.prefixLength); });
  add("<CIDR>.masked() -> CIDR", [](const Cidr& cidr, const Arguments&) {
    return valueOf(Cidr{cidr.address.masked(cidr.prefixLength), cidr.prefixLength});
  });
  add("<CIDR>.containsIP(IP) -> bool", containsIp);
  add("<CIDR>.containsIP(string) -> bool", containsIp);
  add("<CIDR>.containsCIDR(CIDR) -> bool", containsCidr);
  add("<CIDR>.containsCIDR(string) -> bool", containsCidr);
  library.add("isCIDR(string) -> bool",
              [](const Arguments& a) { return Value::boolean(parseCidr(a[0].str()).has_value()); });
}

}  // namespace

void addNetworkFunctions(Library& library) {
  addIpFunctions(library);
  addCidrFunctions(library);
}

}  // namespace etcdlint::cel
