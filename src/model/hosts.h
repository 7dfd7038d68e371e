#pragma once

#include <string_view>

#include "value/value.h"

namespace etcdlint {

// A host in the one spelling that the model compares: an IP without brackets, a name in lower case.
// A masked address is unknown, except for a numbered token, which can be compared with its like.
// Anything but a string passes through.
Value canonicalHost(const Value& written);

// The canonical host of a URL, pointing at it.
Value hostOfUrl(const Value& url);

bool isSocketUrl(std::string_view url);
// http or https, a host and a port, and nothing else.
bool isPlainUrl(std::string_view url);

// An IPv6 host gets its brackets.
std::string urlAt(std::string_view scheme, const std::string& host, std::string_view port);

// Where etcd serves clients on this host by default.
Value clientUrlAt(const std::string& host);

// The URLs in a comma-separated string or a list of them, without unix sockets.
Value networkUrls(const Value& urls);

// The canonical hosts of those; none if they are unknown.
Values hostsOfUrls(const Value& urls);

// Whether the text holds a token such as x-ipv4-000001-x, which stands for one address throughout a dump.
bool holdsAddressToken(std::string_view text);

// 4 or 6 for a canonical address or token; 0 for a name.
int familyOf(std::string_view host);

bool isLoopbackHost(std::string_view host);
inline bool isWildcardHost(std::string_view host) { return host == "0.0.0.0" || host == "::"; }

// An address that is one machine's: not loopback, and not the wildcard.
bool isMachineAddress(const Value& host);

// Equal, or one is the other without its domain.
bool isSameHostName(std::string_view a, std::string_view b);

}  // namespace etcdlint
