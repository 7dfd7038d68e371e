#pragma once

#include <string>
#include <vector>

#include "model/evidence.h"

namespace etcdlint {

// One pass over the user's paths, each a file, folder, archive or "-", with an optional "NODE=" in front.
void gather(const std::vector<std::string>& paths, const Needs& needs, Evidence& evidence);

// The same for files in memory.
void gather(const MemoryFiles& files, const Needs& needs, Evidence& evidence);

}  // namespace etcdlint
