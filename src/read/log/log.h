#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "read/log/log_summary.h"
#include "read/log/pattern_set.h"
#include "read/log/saved_line.h"

// Reduces a log, in one pass, to counts and the last line for each signature. A LogScanner belongs to one
// thread. Threads may share the LogSummary that it returns.
namespace etcdlint {

// Reads a log line by line. Its memory does not grow with the number of lines.
class LogScanner {
 public:
  // If a signature's groups have more distinct values than this, the least recently seen half are counted
  // together.
  static constexpr size_t kMaxDistinctMatches = 20'000;

  struct Line {
    SavedLine saved;
    int number = 0;
    std::optional<Time> time = {};  // Without one, it gets the time of the line before it.
    std::span<const Hit> hits = {};
    bool isFromLogger = false;  // It has the form of one of etcd's loggers.
    std::optional<ExitKind> exit = {};
  };

  // `set` must outlive the scanner.
  LogScanner(std::string file, const PatternSet& set);

  const PatternSet& set() const { return set_; }
  void add(const Line& line);
  // Returns an estimate of the memory that the scanner holds.
  size_t keptBytes() const { return keptBytes_; }
  LogSummary finish();

 private:
  struct Tally {
    LogMatches matches;
    std::string line;
    Wrapping wrapping = Wrapping::None;
    size_t form = 0;
    size_t keptBytes = 0;
  };
  using Tallies = std::map<std::string, Tally>;  // By the groups.

  void count(const Line& line, Tally& tally);
  void noteExit(const Line& line);
  void foldOldest(Tallies& tallies);
  TextPtr takeText(Tally& tally) const;
  LogMatches finish(Tally tally) const;

  std::string file_;
  const PatternSet& set_;
  LogSummary summary_;
  std::optional<Time> time_;
  std::map<size_t, Tallies> tallies_;  // By signature.
  Tally exit_;
  int linesSinceExit_ = 0;
  size_t keptBytes_ = 0;
};

}  // namespace etcdlint
