#pragma once

#include <string_view>
#include <vector>

#include "read/log/line_blocks.h"
#include "scan/logs/log_collector.h"

// Streams a file through a LogCollector. Workers search blocks of lines, and the calling thread counts their
// results in the file's order.
namespace etcdlint {

// The lines of a streamed file that belong to no log, such as the objects of `kubectl cluster-info dump`.
class OtherLines {
 public:
  // Throws ReadError if the text would exceed the limit for a file.
  void add(std::string_view line, int number, const Limits& limits);

  std::string text;  // An empty line stands for each log line, so that the line numbers stay true.

 private:
  int lastNumber_ = 1;
};

// Returns the logs in `head` and the rest of the file. Throws ReadError, also for a line that is too long.
std::vector<ScannedLog> streamLogs(std::string_view head, SourceFile& file, const LogOrigin& origin,
                                   LogPatterns& patterns, Workers& workers, OtherLines* others = nullptr,
                                   size_t blockBytes = LineBlocks::kUsualBytes);

}  // namespace etcdlint
