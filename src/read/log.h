#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "source/source.h"
#include "value/value.h"

namespace re2 {
class RE2;
}

namespace etcdlint {

// What one pattern found in one log. The log itself is not kept.
struct LogMatches {
  int64_t count = 0;
  std::map<int64_t, int64_t> countByMinute;  // By the minute's first second.
  std::optional<Time> first;
  std::optional<Time> last;
  Value lastLine;   // Points at the match.
  Values captures;  // The distinct maps of the pattern's named groups, up to a limit.
};

struct LogSummary {
  bool isEmpty = true;
  std::optional<Time> start;
  std::optional<Time> end;
  std::vector<LogMatches> matches;  // One for each pattern.
};

// Reads a container's log once, whatever its size. A line's time is the RFC 3339 stamp that the kubelet
// puts before it. Throws ReadError.
LogSummary scanLog(SourceFile& file, const std::vector<const re2::RE2*>& patterns);

}  // namespace etcdlint
