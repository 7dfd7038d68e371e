#include "base/strings.h"

#include <fnmatch.h>

#include <fmt/format.h>
#include <algorithm>
#include <charconv>

namespace etcdlint {
namespace {

template <typename Number, typename... Base>
std::optional<Number> parseWhole(std::string_view text, Base... base) {
  Number number{};
  const char* end = text.end();
  const auto result = std::from_chars(text.begin(), end, number, base...);
  if (result.ec != std::errc() || result.ptr != end) return std::nullopt;
  return number;
}

// Returns the edit distance. A swap of two adjacent characters counts as one edit.
size_t editDistance(std::string_view a, std::string_view b) {
  std::vector<std::vector<size_t>> cost(a.size() + 1, std::vector<size_t>(b.size() + 1));
  for (size_t i = 0; i <= a.size(); ++i) {
    for (size_t j = 0; j <= b.size(); ++j) {
      if (i == 0 || j == 0) {
        cost[i][j] = i + j;
        continue;
      }
      const size_t change = a[i - 1] == b[j - 1] ? 0 : 1;
      cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1, cost[i - 1][j - 1] + change});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
      }
    }
  }
  return cost[a.size()][b.size()];
}

}  // namespace

std::string_view trim(std::string_view text) {
  while (!text.empty() && isSpace(text.front())) text.remove_prefix(1);
  while (!text.empty() && isSpace(text.back())) text.remove_suffix(1);
  return text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.push_back(text);
  return parts;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
  std::string joined;
  for (size_t i = 0; i < parts.size(); ++i) {
    if (i > 0) joined += separator;
    joined += parts[i];
  }
  return joined;
}

std::string replaceAll(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (size_t at = text.find(from); !from.empty() && at != std::string_view::npos; at = text.find(from)) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

std::string lowerAscii(std::string_view text) {
  std::string result(text);
  for (char& c : result) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return result;
}

std::string upperAscii(std::string_view text) {
  std::string result(text);
  for (char& c : result) {
    if (c >= 'a' && c <= 'z') c = static_cast<char>(c - 'a' + 'A');
  }
  return result;
}

std::optional<int64_t> parseInt(std::string_view text, int base) { return parseWhole<int64_t>(text, base); }

std::optional<uint64_t> parseUint(std::string_view text, int base) {
  return parseWhole<uint64_t>(text, base);
}

std::optional<double> parseDouble(std::string_view text) {
  if (text.starts_with('+')) text.remove_prefix(1);
  return parseWhole<double>(text);
}

bool matchesGlob(const std::string& pattern, const std::string& text) {
  return fnmatch(pattern.c_str(), text.c_str(), 0) == 0;
}

std::optional<std::string> closestWord(std::string_view word, const std::vector<std::string>& candidates) {
  std::optional<std::string> closest;
  size_t limit = word.size() > 4 ? 3 : 2;
  for (const std::string& candidate : candidates) {
    if (word.size() >= candidate.size() + limit) continue;
    const size_t distance = editDistance(lowerAscii(word), lowerAscii(candidate));
    if (distance < limit) {
      limit = distance;
      closest = candidate;
    }
  }
  return closest;
}

std::string didYouMean(std::string_view word, const std::vector<std::string>& candidates) {
  const auto closest = closestWord(word, candidates);
  return closest ? "; did you mean '" + *closest + "'?" : "";
}

std::string countOf(int64_t count, std::string_view noun) {
  return std::to_string(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

std::string formatBytes(int64_t bytes) {
  auto size = static_cast<double>(bytes);
  std::string_view unit = "B";
  for (const std::string_view larger : {"kB", "MB", "GB", "TB"}) {
    if (size < 1000) break;
    size /= 1000;
    unit = larger;
  }
  return fmt::format("{:.{}f} {}", size, size < 10 && unit != "B" ? 1 : 0, unit);
}

}  // namespace etcdlint
