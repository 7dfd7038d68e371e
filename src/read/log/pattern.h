#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/lazy.h"

namespace re2 {
class RE2;
}

// A regular expression for log lines, and what it matches. Threads may share a Pattern.
namespace etcdlint {

// What was matched in a line. The views point into that line.
struct LineMatch {
  std::string_view text;
  // The named groups that captured some text, sorted by name.
  std::vector<std::pair<std::string_view, std::string_view>> groups = {};
};

// Compiles itself on first use. Most patterns are never used, because no line passes their filter.
class Pattern {
 public:
  explicit Pattern(const std::string& source);

  const std::string& source() const { return source_; }
  const re2::RE2& compiled() const { return *compiled_.get(); }
  // Returns the leftmost match, if any. With `start`, only a match that starts there counts.
  std::optional<LineMatch> matchIn(std::string_view line, std::optional<size_t> start = {}) const;

 private:
  std::string source_;
  Lazy<std::shared_ptr<const re2::RE2>> compiled_;
};

}  // namespace etcdlint
