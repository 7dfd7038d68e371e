#pragma once

#include <string_view>

#include "evidence/evidence.h"
#include "scan/logs/log_collector.h"

namespace etcdlint {

// Adds what the file holds, judged by its content. A file that holds nothing of use is a problem only
// if the user named it.
void readLooseFile(const StoredFile& file, bool isGiven, LogPatterns& patterns, Evidence& evidence);

}  // namespace etcdlint
