#pragma once

#include <string>
#include <string_view>

#include "source/source.h"
#include "source/walk.h"

// Creates binary test input, which a rule's YAML file cannot contain. These functions share no state, so any
// thread may call them.
namespace etcdlint {

// Returns a minimal valid snapshot with one key and this cluster version.
std::string makeSnapshot(std::string_view clusterVersion);

// Returns the files, with those named NAME.tar.gz!MEMBER packed into the archive NAME.tar.gz.
MemoryFiles withArchivesPacked(const MemoryFiles& files);

}  // namespace etcdlint
