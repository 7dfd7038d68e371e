#include "model/config/proxy.h"

#include <algorithm>

#include "base/address.h"
#include "base/strings.h"
#include "model/hosts.h"

namespace etcdlint {
namespace {

// Returns the upper-case variable unless it is empty, and otherwise the lower-case one, as Go does.
Value proxyVariable(const shell::Environment& environment, const std::string& name) {
  for (const std::string& spelling : {name, lowerAscii(name)}) {
    const auto found = environment.variables.find(spelling);
    if (found != environment.variables.end() && (found->second.isUnknown() || !found->second.str().empty()))
      return found->second;
  }
  return environment.isOpen ? Value::unknown(environment.unreadSource) : Value();
}

// Returns true if one entry of NO_PROXY covers the host. An entry is "*", a CIDR, an address or a domain. An
// address or a domain may have a port.
bool isExemptedBy(std::string_view entry, const std::string& host, std::string_view port) {
  const auto address = IpAddress::parse(host);
  if (const size_t slash = entry.find('/'); slash != std::string_view::npos) {
    const auto network = IpAddress::parse(entry.substr(0, slash));
    const auto bits = parseUint(entry.substr(slash + 1));
    return address && network && bits && *bits <= 128 &&
           address->masked(static_cast<int>(*bits)) == network->masked(static_cast<int>(*bits));
  }
  const Url parts = IpAddress::parse(entry) ? Url{"", entry, "", "", ""} : Url::split(entry);
  if (!parts.port.empty() && parts.port != port) return false;
  std::string name = canonicalHost(Value::string(parts.host)).str();
  if (name.starts_with("*.")) name.erase(0, 1);
  if (entry == "*" || name == host) return true;
  return !address && !name.empty() && host.ends_with(name.starts_with('.') ? name : "." + name);
}

}  // namespace

Value proxyFor(const Instance& instance, const Value& url) {
  const shell::Call* call = serverCallOf(instance);
  if (call == nullptr) return instance.givenSettings();
  const Url parts = Url::split(url.str());
  Value proxy = proxyVariable(call->environment, parts.scheme == "http" ? "HTTP_PROXY" : "HTTPS_PROXY");
  if (!proxy.isString()) return proxy;
  Value host = hostOfUrl(url);
  Value exemptions = proxyVariable(call->environment, "NO_PROXY");
  if (host.isUnknown() || exemptions.isUnknown()) return host.isUnknown() ? host : exemptions;
  const bool isDirect = isLoopbackHost(host.str()) ||
                        std::ranges::any_of(split(exemptions.str(), ','), [&](std::string_view entry) {
                          return isExemptedBy(trim(entry), host.str(), parts.port);
                        });
  return isDirect ? Value() : proxy;
}

}  // namespace etcdlint
