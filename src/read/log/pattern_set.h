#pragma once

#include <memory>
#include <string>
#include <vector>

#include "base/lazy.h"
#include "read/log/pattern_filter.h"

namespace re2 {
class RE2;
}

namespace etcdlint {

// A regular expression that is compiled when it is first needed. Most never are: no line passes their filter.
class Pattern {
 public:
  explicit Pattern(const std::string& source);

  const std::string& source() const { return source_; }
  const re2::RE2& compiled() const { return *compiled_.get(); }
  // The match and its groups; nothing if there is no match. With `start`, only a match that starts there.
  std::vector<std::string_view> groupsIn(std::string_view line, std::optional<size_t> start = {}) const;

 private:
  std::string source_;
  Lazy<std::shared_ptr<const re2::RE2>> compiled_;
};

// One of the patterns that make up a signature. A line counts once for each signature.
struct LogPattern {
  std::string signature;
  Pattern expression;
};

struct Hit {
  size_t pattern;
  std::string groups;  // The names and values of those that took part.
};

// The patterns that are bound to one kind of log, those of each signature in a row. Any thread may search.
class PatternSet {
 public:
  explicit PatternSet(std::vector<LogPattern> all);

  const std::vector<LogPattern>& patterns() const { return patterns_; }
  // The index of the first pattern of this one's signature.
  size_t firstOfSignature(size_t pattern) const { return firstOfSignature_[pattern]; }
  // Adds the first pattern of each signature that matches.
  void search(std::string_view line, std::vector<Hit>& hits) const;

 private:
  bool match(PatternFilter::Candidate candidate, std::string_view line, std::vector<Hit>& hits) const;

  std::vector<LogPattern> patterns_;
  std::vector<size_t> firstOfSignature_;
  std::vector<bool> isTriedAtLiteral_;
  PatternFilter filter_;
};

}  // namespace etcdlint
