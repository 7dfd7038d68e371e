#pragma once

#include <string_view>
#include <vector>

#include "read/log/line_blocks.h"
#include "scan/logs/log_collector.h"

namespace etcdlint {

// The logs in `head` and the rest of the file. Other threads search blocks of lines, and this one counts what
// they found in the file's order. Throws ReadError, also for a line that is past the limit.
std::vector<ScannedLog> streamLogs(std::string_view head, SourceFile& file, const LogOrigin& origin,
                                   LogPatterns& patterns, Workers& workers,
                                   size_t blockBytes = LineBlocks::kUsualBytes);

}  // namespace etcdlint
