#include <fmt/core.h>
#include <re2/re2.h>

#include "base/address.h"
#include "base/strings.h"
#include "cel/functions.h"

namespace etcdlint::cel {
namespace {

// Returns whether the text is an absolute URL or an absolute path.
bool isUrl(const std::string& text) {
  static const RE2 pattern(
      R"((?:[A-Za-z][A-Za-z0-9+.-]*://(?:[^/?#@\s]*@)?(?:\[[[:xdigit:]:.]+\]|[^/?#:@\[\]\s]*)(?::\d*)?)"
      R"((?:[/?#][^[:cntrl:]]*)?)|/[^[:cntrl:]]*)");
  return RE2::FullMatch(text, pattern);
}

std::string unescapeQuery(std::string_view text) {
  std::string plain;
  for (size_t i = 0; i < text.size(); ++i) {
    const auto code =
        text[i] == '%' && i + 2 < text.size() ? parseUint(text.substr(i + 1, 2), 16) : std::nullopt;
    plain += code ? static_cast<char>(*code) : text[i] == '+' ? ' ' : text[i];
    if (code) i += 2;
  }
  return plain;
}

std::string escapedPath(const Url& url) {
  std::string escaped;
  for (const char c : url.path) {
    const bool isSafe = isWordCharacter(c) || contains("-.~!$&'()*+,;=:@/%[]", std::string_view(&c, 1));
    escaped += isSafe ? std::string(1, c) : fmt::format("%{:02X}", static_cast<unsigned char>(c));
  }
  return escaped;
}

Value query(const Arguments& a) {
  std::map<std::string, std::vector<std::string>> parameters;
  for (const std::string_view pair : split(Url::split(a[0].str()).query, '&')) {
    if (pair.empty()) continue;
    const size_t equals = pair.find('=');
    parameters[unescapeQuery(pair.substr(0, equals))].push_back(
        equals == std::string_view::npos ? "" : unescapeQuery(pair.substr(equals + 1)));
  }
  Entries entries;
  for (const auto& [name, values] : parameters) entries.emplace_back(Value::string(name), stringList(values));
  return Value::map(std::move(entries));
}

}  // namespace

void addUrlFunctions(Library& library) {
  library.add("isURL(string) -> bool", [](const Arguments& a) { return Value::boolean(isUrl(a[0].str())); });
  library.add("url(string) -> URL", [](const Arguments& a) {
    if (!isUrl(a[0].str())) return Value::error(fmt::format("'{}' is not a URL", a[0].str()));
    return Value::opaque("kubernetes.URL", a[0].str()).at(a[0].span());
  });
  const auto addPart = [&library](std::string_view name, std::string (*part)(const Url&)) {
    library.add(fmt::format("<URL>.{}() -> string", name),
                [part](const Arguments& a) { return a[0].slice(part(Url::split(a[0].str()))); });
  };
  addPart("getScheme", [](const Url& url) { return lowerAscii(url.scheme); });
  addPart("getHostname", [](const Url& url) { return std::string(withoutBrackets(url.host)); });
  addPart("getPort", [](const Url& url) { return std::string(url.port); });
  addPart("getHost", [](const Url& url) {
    return fmt::format("{}{}{}", url.host, url.port.empty() ? "" : ":", url.port);
  });
  addPart("getEscapedPath", escapedPath);
  library.add("<URL>.getQuery() -> map", query);
}

}  // namespace etcdlint::cel
