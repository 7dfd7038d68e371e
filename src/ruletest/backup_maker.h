#pragma once

#include <string>
#include <string_view>

#include "source/source.h"
#include "source/walk.h"

namespace etcdlint {

// Binary input for tests, which a rule's file cannot hold as text.

// The smallest whole snapshot: one key, in a cluster that has agreed on this version.
std::string makeSnapshot(std::string_view clusterVersion);

// The files, with those whose paths are NAME.tar.gz!MEMBER packed into such an archive.
MemoryFiles withArchivesPacked(const MemoryFiles& files);

}  // namespace etcdlint
