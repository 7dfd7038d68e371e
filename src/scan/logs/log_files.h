#pragma once

#include <string>
#include <vector>

#include "scan/logs/log_collector.h"
#include "source/source.h"

// Scans whole files for logs. A compressed file is decompressed, and one that cannot be read
// throws ReadError. Call these from the thread that owns the LogPatterns.
namespace etcdlint {

// Returns the logs in a file that is known to hold nothing else.
std::vector<ScannedLog> scanLogFile(SourceFile& file, const LogOrigin& origin, LogPatterns& patterns,
                                    Workers& workers);

// The content of a file of unknown kind.
struct LooseContent {
  Loader load;                        // Returns its bytes. If it was streamed, they lack the log lines.
  std::vector<ScannedLog> logs = {};  // What the streaming found.
};

// Streams the file if it is large and mostly log lines. Otherwise keeps its bytes.
LooseContent keepOrStream(SourceFile& file, const std::string& node, LogPatterns& patterns, Workers& workers);

// Returns the origin of a log outside a dump, as far as its path gives it.
LogOrigin originOfLooseLog(const std::string& name, const std::string& node);

}  // namespace etcdlint
