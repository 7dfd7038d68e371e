#pragma once

#include <string>

#include "source/source.h"
#include "source/walk.h"

namespace etcdlint {

// The files as a .tar.gz, each with this modification time.
std::string packTarGz(const MemoryFiles& members, int64_t modified = 0);

}  // namespace etcdlint
