#include "read/document/decode.h"

#include <codecvt>
#include <locale>

#include "base/strings.h"
#include "base/utf8.h"

namespace etcdlint {

// PowerShell's `>` writes UTF-16, always with a byte order mark.
bool isUtf16(std::string_view head) { return head.starts_with("\xFF\xFE"); }

TextPtr decodeText(std::string name, std::string bytes) {
  if (isUtf16(bytes)) {
    using Utf16 = std::codecvt_utf16<char32_t, 0x10FFFF, std::little_endian>;
    bytes = encodeUtf8(std::wstring_convert<Utf16, char32_t>("", U"\uFFFD").from_bytes(bytes));
  }
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
  if (contains(bytes, "\r"))
    bytes = replaceAll(replaceAll(replaceAll(bytes, "\r\r\n", "\n"), "\r\n", "\n"), "\r", "\n");
  return Text::file(std::move(name), std::move(bytes));
}

}  // namespace etcdlint
