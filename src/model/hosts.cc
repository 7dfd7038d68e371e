#include "model/hosts.h"

#include <re2/re2.h>

#include "base/address.h"
#include "base/strings.h"
#include "distribution/missing.h"

namespace etcdlint {
namespace {

bool isMasked(std::string_view host) {
  static const RE2 pattern(
      R"((?i).*\*\*.*|<.*>|redacted|hidden|(?:(?:\d+|x+|\*)\.){3}(?:\d+|x+|\*)|[[:xdigit:]:]*:x+(?::.*)?|x+:.*)");
  return RE2::FullMatch(host, pattern) && host.find_first_not_of("0123456789.") != std::string_view::npos;
}

}  // namespace

Value canonicalHost(const Value& written) {
  if (!written.isString()) return written;
  const std::string_view host = withoutBrackets(trim(written.str()));
  if (const auto address = IpAddress::parse(host)) return Value::string(address->text()).at(written.span());
  if (isMasked(host)) return Value::unknown(missing::kRealAddresses).at(written.span());
  return Value::string(lowerAscii(host)).at(written.span());
}

Value hostOfUrl(const Value& url) {
  return url.isString() ? canonicalHost(url.slice(Url::split(url.str()).host)) : url;
}

bool isSocketUrl(std::string_view url) { return url.starts_with("unix:") || url.starts_with("unixs:"); }

Value networkUrls(const Value& urls) {
  if (urls.isUnknown()) return urls;
  const Values strings = urls.is(Kind::List) ? urls.items() : Values{urls};
  Values found;
  for (const Value& text : strings) {
    for (const std::string_view piece : split(text.str(), ',')) {
      const std::string_view url = trim(piece);
      if (!url.empty() && !isSocketUrl(url)) found.push_back(text.slice(url));
    }
  }
  return Value::list(std::move(found)).at(urls.span());
}

Values hostsOfUrls(const Value& urls) {
  const Value found = networkUrls(urls);
  Values hosts;
  for (const Value& url : found.items()) hosts.push_back(hostOfUrl(url));
  return hosts;
}

bool holdsAddressToken(std::string_view text) {
  return contains(text, "x-ipv4-") || contains(text, "x-ipv6-");
}

int familyOf(std::string_view host) {
  if (const auto address = IpAddress::parse(host)) return address->family;
  if (!host.ends_with("-x")) return 0;
  return host.starts_with("x-ipv4-") ? 4 : host.starts_with("x-ipv6-") ? 6 : 0;
}

bool isLoopbackHost(std::string_view host) {
  const auto address = IpAddress::parse(host);
  return host == "localhost" || (address && address->isLoopback());
}

bool isMachineAddress(const Value& host) {
  return familyOf(host.str()) != 0 && !isLoopbackHost(host.str()) && !isWildcardHost(host.str());
}

bool isSameHostName(std::string_view a, std::string_view b) {
  return a == b || a.starts_with(std::string(b) + ".") || b.starts_with(std::string(a) + ".");
}

std::string urlAt(std::string_view scheme, const std::string& host, std::string_view port) {
  const bool needsBrackets = contains(host, ":") && IpAddress::parse(host);
  return std::string(scheme) + "://" + (needsBrackets ? "[" + host + "]" : host) + ":" + std::string(port);
}

Value clientUrlAt(const std::string& host) { return Value::string(urlAt("https", host, "2379")); }

bool isPlainUrl(std::string_view url) {
  static const RE2 pattern(R"(https?://(?:[\w.-]+|\[[[:xdigit:]:.]+\]):\d{1,5})");
  return RE2::FullMatch(url, pattern);
}

}  // namespace etcdlint
