#pragma once

#include <string>
#include <string_view>

// Counting, validating and converting UTF-8 text. These are pure functions, so any thread may call them.
namespace etcdlint {

inline bool isContinuationByte(char c) { return (static_cast<unsigned char>(c) & 0xC0U) == 0x80U; }

size_t countCharacters(std::string_view text);
bool isValidUtf8(std::string_view text);

// Returns the text's code points. Each invalid byte becomes U+FFFD.
std::u32string decodeUtf8(std::string_view text);
std::string encodeUtf8(std::u32string_view text);

}  // namespace etcdlint
