#pragma once

#include <string_view>

#include "value/value.h"

// Normalises and compares hosts and URLs. These are pure functions, so any thread may call them.
namespace etcdlint {

// Returns the host in the form that the model compares: an IP address without brackets, or a name in lower
// case. A masked address becomes unknown, except for a numbered token, which can be compared with other
// tokens. A value that is not a string is returned unchanged.
Value canonicalHost(const Value& written);

// Returns the canonical host of a URL. Its span is the host's position in the URL.
Value hostOfUrl(const Value& url);

bool isSocketUrl(std::string_view url);
// Returns whether the URL consists only of http or https, a host and a port.
bool isPlainUrl(std::string_view url);

// Returns SCHEME://HOST:PORT, with brackets around an IPv6 address.
std::string urlAt(std::string_view scheme, const std::string& host, std::string_view port);

// Returns etcd's default client URL on this host.
Value clientUrlAt(const std::string& host);

// Returns the URLs in a comma-separated string, or in a list of such strings, except for Unix sockets.
Value networkUrls(const Value& urls);

// Returns the canonical hosts of networkUrls(urls), or none if the URLs are unknown.
Values hostsOfUrls(const Value& urls);

// Returns whether the text contains a token such as x-ipv4-000001-x, which replaces one address throughout a
// dump.
bool holdsAddressToken(std::string_view text);

// Returns 4 or 6 for a canonical address or token, and 0 for a name.
int familyOf(std::string_view host);

bool isLoopbackHost(std::string_view host);
inline bool isWildcardHost(std::string_view host) { return host == "0.0.0.0" || host == "::"; }

// Returns whether the host is an address that identifies one machine: neither loopback nor the wildcard.
bool isMachineAddress(const Value& host);

// Returns whether the names are equal, or one is the other without its domain.
bool isSameHostName(std::string_view a, std::string_view b);

}  // namespace etcdlint
