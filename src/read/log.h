#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "read/pattern_filter.h"
#include "source/source.h"
#include "value/value.h"

namespace re2 {
class RE2;
}

namespace etcdlint {

// One of the patterns that make up a signature. A line counts once for each signature.
struct LogPattern {
  std::string signature;
  std::shared_ptr<const re2::RE2> expression;
};

// The lines of one log that match one signature and agree in its named groups.
struct LogMatches {
  int64_t count = 0;
  std::map<int64_t, int64_t> countByMinute;  // By the minute's first second.
  std::optional<Time> first;
  std::optional<Time> last;
  int lastLineNumber = 0;
  Value lastMatch;  // The matched text, which points into its line.
  Value groups;     // A map of those that took part, as they stand in that line.
};

// What is kept of a log. The log itself is not.
struct LogSummary {
  int firstLineNumber = 0;  // 0 if it has only blank lines.
  int lastLineNumber = 0;
  std::optional<Time> start;
  std::optional<Time> end;
  std::map<std::string, std::vector<LogMatches>> matches;  // For every signature that was looked for.
};

struct PatternSet {
  explicit PatternSet(std::vector<LogPattern> all);

  std::vector<LogPattern> patterns;
  PatternFilter filter;
};

// Takes a log line by line, in memory that does not grow with the number of lines.
class LogScanner {
 public:
  // Of more distinct values of a signature's groups, those seen longest ago are dropped.
  static constexpr size_t kMaxDistinctMatches = 100;

  // `set` must outlive the scanner.
  LogScanner(std::string file, const PatternSet& set);

  // A line with no time has that of the line before it. True if a signature matches.
  bool add(std::string_view line, int number, std::optional<Time> time);
  LogSummary finish();

 private:
  struct Tally {
    LogMatches matches;
    std::string line;
    const re2::RE2* expression = nullptr;
  };

  bool tally(const LogPattern& pattern, std::string_view line);
  LogMatches finish(Tally tally) const;

  std::string file_;
  const PatternSet& set_;
  LogSummary summary_;
  std::optional<Time> time_;
  std::vector<size_t> candidates_;
  std::map<std::string, std::map<std::string, Tally>> tallies_;  // By signature, then by the groups' values.
};

// Streams `head` and then the rest of the file. Lines come without their ends, cut at 64 KiB, and
// numbered from 1. Throws ReadError.
void forEachLine(std::string_view head, SourceFile& file,
                 const std::function<void(std::string_view, int)>& take);

}  // namespace etcdlint
