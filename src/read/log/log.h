#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "read/log/pattern_set.h"
#include "value/value.h"

namespace etcdlint {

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

// Takes a log line by line, in memory that does not grow with the number of lines.
class LogScanner {
 public:
  // Of more distinct values of a signature's groups, those seen longest ago are dropped.
  static constexpr size_t kMaxDistinctMatches = 100;

  // `set` must outlive the scanner.
  LogScanner(std::string file, const PatternSet& set);

  const PatternSet& set() const { return set_; }
  // `hits` are what the set finds in the line. A line with no time has that of the line before it.
  void add(std::string_view line, int number, std::optional<Time> time, std::span<const Hit> hits);
  // About how much memory it holds.
  size_t keptBytes() const { return keptBytes_; }
  LogSummary finish();

 private:
  struct Tally {
    LogMatches matches;
    std::string line;
    size_t form = 0;
    size_t keptBytes = 0;
  };

  void tally(const Hit& hit, std::string_view line);
  LogMatches finish(Tally tally) const;

  std::string file_;
  const PatternSet& set_;
  LogSummary summary_;
  std::optional<Time> time_;
  std::map<size_t, std::map<std::string, Tally>> tallies_;  // By signature, then by the groups.
  size_t keptBytes_ = 0;
};

}  // namespace etcdlint
