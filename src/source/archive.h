#pragma once

#include "source/source.h"

namespace etcdlint {

// Reads a file or standard input ("-") once, from front to back: the members of a tar or zip archive,
// or else the one file that it is, decompressed if need be.
bool walkStream(const std::string& path, Visitor& visitor, Problems& problems);

}  // namespace etcdlint
