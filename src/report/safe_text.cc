#include "report/safe_text.h"

#include <fmt/core.h>

#include "base/strings.h"
#include "base/utf8.h"

namespace etcdlint {
namespace {

bool isUnsafe(char32_t c) {
  return c < 0x20 || (c >= 0x7F && c < 0xA0) || (c >= 0x2028 && c <= 0x202E) ||
         (c >= 0x2066 && c <= 0x2069) || c == 0xFFFE || c == 0xFFFF;
}

}  // namespace

std::string safeLine(std::string_view text) {
  std::u32string safe;
  for (const char32_t c : decodeUtf8(text)) {
    if (c == U'\t') {
      safe += U' ';
    } else if (isUnsafe(c)) {
      safe += decodeUtf8(c == U'\n' ? "\\n" : fmt::format("\\u{:04x}", static_cast<uint32_t>(c)));
    } else {
      safe += c;
    }
  }
  return encodeUtf8(safe);
}

std::string safeLines(std::string_view text) {
  std::vector<std::string> lines;
  for (const std::string_view line : split(text, '\n')) lines.push_back(safeLine(line));
  return join(lines, "\n");
}

std::string htmlText(std::string_view text) {
  std::string escaped;
  for (const char c : safeLine(text)) {
    escaped += contains("&<>\"'", std::string_view(&c, 1)) ? fmt::format("&#{};", static_cast<int>(c))
                                                           : std::string(1, c);
  }
  return escaped;
}

}  // namespace etcdlint
