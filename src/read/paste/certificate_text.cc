#include <re2/re2.h>

#include <algorithm>

#include "base/address.h"
#include "read/paste/piece.h"

namespace etcdlint {
namespace {

// Parses a time such as "Jan  2 15:04:05 2026 GMT". Throws SyntaxError.
Value openSslTime(const Value& text) {
  static const RE2 pattern(R"((\w+) +(\d\d?) (\d\d):(\d\d):(\d\d) (\d{4}) GMT)");
  CivilTime civil{};
  std::string month;
  const bool isRead = RE2::FullMatch(text.str(), pattern, &month, &civil.day, &civil.hour, &civil.minute,
                                     &civil.second, &civil.year);
  civil.month = monthNamed(month);
  const auto time = isRead ? fromCivil(civil) : std::nullopt;
  if (!time) throw SyntaxError{text.span(), "this is not a date as OpenSSL prints it"};
  return Value::timestamp(*time).at(text.span());
}

Value commonNameOf(const Value& name) {
  static const RE2 pattern(R"(CN ?= ?"?([^,/"]+))");
  std::string found;
  return RE2::PartialMatch(name.str(), pattern, &found) ? name.slice(found) : Value();
}

// Returns the hosts in a list of subject alternative names. As in TLS verification, an IP address that is
// listed as a DNS name does not count.
Value coveredHosts(const Value& line) {
  Values hosts;
  bool isWhole = true;
  for (const std::string_view item : split(line.str(), ',')) {
    const std::string_view name = trim(item);
    const std::string_view host = name.substr(name.find(':') + 1);
    const auto address = IpAddress::parse(host);
    if (name.starts_with("IP") || (name.starts_with("DNS:") && !address)) hosts.push_back(line.slice(host));
    if (!contains(name, ":") || name.ends_with("...")) isWhole = false;
  }
  return Value::list(std::move(hosts), isWhole ? Missing() : Missing{"the rest of the certificate's names"})
      .at(line.span());
}

class CertificateText {
 public:
  // Reads one line. `next` is the following line, which has the value if `line` names an extension.
  void read(const Value& line, const Value& next) {
    static const RE2 pattern(R"((?i)(issuer|subject|not ?before|not ?after) ?[:=] ?(.*))");
    std::string key;
    re2::StringPiece rest;
    if (RE2::FullMatch(line.str(), pattern, &key, &rest)) {
      readNamed(replaceAll(lowerAscii(key), " ", ""), line.slice({rest.data(), rest.size()}));
    } else if (line.str().starts_with("X509v3 Subject Alternative Name:") && contains(next.str(), ":")) {
      set("hosts", coveredHosts(next));
    } else if (line.str().starts_with("X509v3 Extended Key Usage:") && !next.str().empty()) {
      const bool allowsAny = contains(next.str(), "Any Extended");
      set("allowsServer", Value::boolean(allowsAny || contains(next.str(), "Server Auth")).at(next.span()));
      set("allowsClient", Value::boolean(allowsAny || contains(next.str(), "Client Auth")).at(next.span()));
    } else if (line.str().starts_with("CA:")) {
      set("isAuthority", Value::boolean(line.str().starts_with("CA:TRUE")));
    }
  }

  // Returns the facts that were read. If the listing is complete, an absent extension gets its default value.
  Value finish(const Span& start, bool isWhole) const {
    const Value yes = Value::boolean(true).at(start);
    Entries all =
        isWhole ? mapOf({{"hosts", Value::list({}).at(start)}, {"allowsServer", yes}, {"allowsClient", yes}})
                      .entries()
                : Entries();
    all.insert(all.end(), facts.begin(), facts.end());
    return Value::map(std::move(all)).at(start);
  }

  Entries facts;
  bool hasRepeated = false;

 private:
  void set(std::string_view key, const Value& value) {
    hasRepeated =
        hasRepeated || std::ranges::any_of(facts, [key](const Entry& e) { return e.first.str() == key; });
    if (!hasRepeated && !value.isNull()) facts.emplace_back(Value::string(key), value);
  }

  void readNamed(const std::string& key, const Value& value) {
    if (key.starts_with("not")) {
      set(key == "notbefore" ? "notBefore" : "notAfter", openSslTime(value));
    } else {
      set(key == "subject" ? "commonName" : "issuer", commonNameOf(value));
    }
  }
};

}  // namespace

std::optional<Piece> readCertificateText(const Lines& lines, size_t at) {
  static const RE2 fragment(
      R"((?:Issuer: |Subject: |issuer= ?|subject= ?).*CN ?=.*|Not (?:Before|After) ?: .* GMT|not(?:Before|After)=.*|X509v3 .*|Validity)");
  const bool isListing = lines[at] == "Certificate:" && lines[lines.skipBlank(at + 1)] == "Data:";
  if (!isListing && !RE2::FullMatch(lines[at], fragment)) return std::nullopt;

  CertificateText text;
  size_t end = at;
  int signatures = 0;
  bool hasGap = false;
  for (size_t next = at; next < lines.size(); next = lines.skipBlank(end)) {
    // grep prints "--" between groups of matching lines.
    const bool isInside = next == at || lines.indentOf(next) > lines.indentOf(at) ||
                          isEllipsis(lines[next]) ||
                          (!isListing && (lines[next] == "--" || RE2::FullMatch(lines[next], fragment)));
    if (!isInside) break;
    text.read(lines.valueOf(lines[next]), lines.valueOf(lines[lines.skipBlank(next + 1)]));
    if (text.hasRepeated) break;
    signatures += lines[next].starts_with("Signature Algorithm:") ? 1 : 0;
    hasGap = hasGap || isEllipsis(lines[next]);
    end = next + 1;
  }
  if (text.facts.empty()) return std::nullopt;
  // Without -noout, the PEM certificate follows. It has more information, so it is used instead.
  if (lines[lines.skipBlank(end)] == "-----BEGIN CERTIFICATE-----")
    return Piece{Piece::Type::Ignored, end, ""};
  return Piece{Piece::Type::Content, end, "openssl x509 -text",
               text.finish(lines.spanOfLine(at), signatures > 1 && !hasGap)};
}

}  // namespace etcdlint
