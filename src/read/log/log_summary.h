#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "read/log/exit_line.h"
#include "value/value.h"

// Everything that is kept of a log. It does not change after the scan, so threads may share it.
namespace etcdlint {

// The lines of one log that match one signature and have the same values in its named groups.
struct LogMatches {
  // Returns the place of the last line, for comparison within one log.
  std::pair<int, int> position() const { return {part, lastLineNumber}; }
  // Counts the other lines too. The last line of the two stays.
  void absorb(const LogMatches& other);

  int64_t count = 0;
  std::map<int64_t, int64_t> countByMinute;  // The key is the minute's first second.
  std::optional<Time> first;
  std::optional<Time> last;
  int part = 0;  // Which of a rotated log's files has the last line, from the oldest.
  int lastLineNumber = 0;
  Value lastMatch;       // The matched text, which points into its line.
  Value groups;          // A map of the groups that captured text in that line.
  int64_t variants = 1;  // How many distinct values of the groups are counted together here.
};

struct LogSummary {
  int firstLineNumber = 0;  // 0 if the log has only blank lines.
  int lastLineNumber = 0;
  std::optional<Time> start;
  std::optional<Time> end;
  std::optional<Time> lastSignOfLife;  // The latest ordinary line of one of etcd's loggers.
  // The line that says most about the last exit. Its count is 0 if there is none, and its match is the line.
  LogMatches exit;
  ExitKind exitKind = ExitKind::UnitFailed;
  // For every signature that was looked for, in the order of the last lines.
  std::map<std::string, std::vector<LogMatches>> matches;
};

// Returns the summary of a rotated log, given those of its files from the oldest to the newest.
LogSummary joinSummaries(std::vector<LogSummary> parts);

}  // namespace etcdlint
