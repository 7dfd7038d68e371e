#pragma once

#include <string_view>
#include <vector>

#include "read/log/line_blocks.h"
#include "scan/logs/log_collector.h"

// Streams a file through a LogCollector. Workers search blocks of lines, and the calling thread counts their
// results in the file's order.
namespace etcdlint {

// Returns the logs in `head` and the rest of the file. Throws ReadError, also for a line that is too long.
std::vector<ScannedLog> streamLogs(std::string_view head, SourceFile& file, const LogOrigin& origin,
                                   LogPatterns& patterns, Workers& workers,
                                   size_t blockBytes = LineBlocks::kUsualBytes);

}  // namespace etcdlint
