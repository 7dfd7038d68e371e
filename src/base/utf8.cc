#include "base/utf8.h"

#include <algorithm>
#include <codecvt>
#include <cstdint>
#include <cstring>
#include <locale>

namespace etcdlint {

size_t countCharacters(std::string_view text) {
  // This is called on whole files, and nearly all of their bytes are ASCII, so it tests eight at a time.
  size_t count = text.size();
  for (size_t at = 0; at < text.size(); at += 8) {
    uint64_t word = ~uint64_t{0};
    if (at + 8 <= text.size()) std::memcpy(&word, text.data() + at, 8);
    if ((word & 0x8080808080808080U) != 0)
      count -= static_cast<size_t>(std::ranges::count_if(text.substr(at, 8), isContinuationByte));
  }
  return count;
}

bool isValidUtf8(std::string_view text) { return encodeUtf8(decodeUtf8(text)) == text; }

std::u32string decodeUtf8(std::string_view text) {
  static const std::codecvt_utf8<char32_t> converter;
  std::u32string result(text.size(), U'\uFFFD');
  const char* from = text.data();
  const char* end = from + text.size();
  char32_t* to = result.data();
  while (from != end) {
    std::mbstate_t state{};
    converter.in(state, from, end, from, to, result.data() + result.size(), to);
    if (from != end) {
      ++from;
      ++to;
    }
  }
  result.resize(static_cast<size_t>(to - result.data()));
  std::ranges::replace_if(result, [](char32_t c) { return c >= 0xD800 && c <= 0xDFFF; }, U'\uFFFD');
  return result;
}

std::string encodeUtf8(std::u32string_view text) {
  return std::wstring_convert<std::codecvt_utf8<char32_t>, char32_t>().to_bytes(text.data(),
                                                                                text.data() + text.size());
}

}  // namespace etcdlint
