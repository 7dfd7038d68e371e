#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "read/log/pattern_set.h"
#include "value/value.h"

// Reduces a log, in one pass, to counts and the last line for each signature. A LogScanner belongs to one
// thread. Threads may share the LogSummary that it returns.
namespace etcdlint {

// The lines of one log that match one signature and have the same values in its named groups.
struct LogMatches {
  int64_t count = 0;
  std::map<int64_t, int64_t> countByMinute;  // The key is the minute's first second.
  std::optional<Time> first;
  std::optional<Time> last;
  int lastLineNumber = 0;
  Value lastMatch;  // The matched text, which points into its line.
  Value groups;     // A map of the groups that captured text in that line.
};

// Everything that is kept of a log.
struct LogSummary {
  int firstLineNumber = 0;  // 0 if the log has only blank lines.
  int lastLineNumber = 0;
  std::optional<Time> start;
  std::optional<Time> end;
  std::map<std::string, std::vector<LogMatches>> matches;  // For every signature that was looked for.
};

// Reads a log line by line. Its memory does not grow with the number of lines.
class LogScanner {
 public:
  // If a signature's groups have more distinct values than this, the least recently seen are dropped.
  static constexpr size_t kMaxDistinctMatches = 100;

  // `set` must outlive the scanner.
  LogScanner(std::string file, const PatternSet& set);

  const PatternSet& set() const { return set_; }
  // Counts a line, given the set's hits in it. A line without a time gets the time of the line before it.
  void add(std::string_view line, int number, std::optional<Time> time, std::span<const Hit> hits);
  // Returns an estimate of the memory that the scanner holds.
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
