#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace etcdlint {

inline bool isSpace(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
inline bool isDigit(char c) { return c >= '0' && c <= '9'; }
inline bool isLetter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
inline bool isWordCharacter(char c) { return isLetter(c) || isDigit(c) || c == '_'; }
inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

// The results of these two are views into `text`.
std::string_view trim(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);

std::string join(const std::vector<std::string>& parts, std::string_view separator);
std::string replaceAll(std::string_view text, std::string_view from, std::string_view to);
std::string lowerAscii(std::string_view text);
std::string upperAscii(std::string_view text);

// The whole of `text` as a number, or nothing.
std::optional<int64_t> parseInt(std::string_view text, int base = 10);
std::optional<uint64_t> parseUint(std::string_view text, int base = 10);
std::optional<double> parseDouble(std::string_view text);

// Shell-style pattern in which `*` also crosses `/`.
bool matchesGlob(const std::string& pattern, const std::string& text);

// The candidate that `word` most likely misspells, if any is close.
std::optional<std::string> closestWord(std::string_view word, const std::vector<std::string>& candidates);

// "; did you mean 'x'?", or nothing when no candidate is close.
std::string didYouMean(std::string_view word, const std::vector<std::string>& candidates);

// "90 MB", "8.6 GB": decimal units, as etcdctl prints sizes.
std::string formatBytes(int64_t bytes);

// "1 rule", "2 rules".
std::string countOf(int64_t count, std::string_view noun);

}  // namespace etcdlint
