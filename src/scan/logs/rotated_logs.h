#pragma once

#include <vector>

#include "evidence/items.h"

// Puts the files of a rotated log together again. It is a pure function, so any thread may call it.
namespace etcdlint {

// Returns one log for each set of rotated files, with the origin of its newest file.
std::vector<ScannedLog> joinRotatedLogs(std::vector<ScannedLog> logs);

}  // namespace etcdlint
