#pragma once

#include <string>
#include <vector>

#include "scan/logs/log_collector.h"
#include "source/source.h"

namespace etcdlint {

// Each of these reads a file whose name ends in .gz as its content, and throws ReadError.

// The logs in a file that is known to hold nothing else.
std::vector<ScannedLog> scanLogFile(SourceFile& file, const LogOrigin& origin, LogPatterns& patterns,
                                    Workers& workers);

// A file that may be anything. If it is large and mostly log lines it is streamed; else its bytes are kept.
struct LooseContent {
  Loader load;  // Null if it was streamed.
  std::vector<ScannedLog> logs = {};
};

LooseContent keepOrStream(SourceFile& file, const std::string& node, LogPatterns& patterns, Workers& workers);

// What a log's path says of it, outside a dump.
LogOrigin originOfLooseLog(const std::string& name, const std::string& node);

}  // namespace etcdlint
