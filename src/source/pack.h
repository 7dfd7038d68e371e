#pragma once

#include <string>

#include "source/source.h"
#include "source/walk.h"

// Builds an archive in memory, for `collect`. Any thread may call this function.
namespace etcdlint {

// Returns the files as a .tar.gz archive, in which each has this modification time.
std::string packTarGz(const MemoryFiles& members, int64_t modified = 0);

}  // namespace etcdlint
