#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// String helpers that do not depend on the locale. They are pure functions, so any thread may call them.
namespace etcdlint {

inline bool isSpace(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
inline bool isDigit(char c) { return c >= '0' && c <= '9'; }
inline bool isLetter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
inline bool isWordCharacter(char c) { return isLetter(c) || isDigit(c) || c == '_'; }
inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

// These two functions return views into `text`.
std::string_view trim(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);

std::string join(const std::vector<std::string>& parts, std::string_view separator);
std::string replaceAll(std::string_view text, std::string_view from, std::string_view to);
std::string lowerAscii(std::string_view text);
std::string upperAscii(std::string_view text);

// Each of these parses all of `text` as a number, or returns nullopt.
std::optional<int64_t> parseInt(std::string_view text, int base = 10);
std::optional<uint64_t> parseUint(std::string_view text, int base = 10);
std::optional<double> parseDouble(std::string_view text);

// Returns true if the text matches a shell-style pattern, in which `*` also matches `/`.
bool matchesGlob(const std::string& pattern, const std::string& text);

// Returns the candidate that `word` most likely misspells, or nullopt if none is close.
std::optional<std::string> closestWord(std::string_view word, const std::vector<std::string>& candidates);

// Returns "; did you mean 'x'?", or an empty string if no candidate is close.
std::string didYouMean(std::string_view word, const std::vector<std::string>& candidates);

// Formats a size in decimal units, as etcdctl does: "90 MB", "8.6 GB".
std::string formatBytes(int64_t bytes);

// Returns the count with the singular or plural noun: "1 rule", "2 rules".
std::string countOf(int64_t count, std::string_view noun);

}  // namespace etcdlint
