#pragma once

#include "source/source.h"

// Walks archives and compressed streams in one pass, without writing to disk. A walk uses only the calling
// thread.
namespace etcdlint {

// Reads a file or standard input ("-") once, from start to end. It visits the members of a tar or zip
// archive, or otherwise the file itself, decompressed if necessary. Returns false if anything could not be
// read.
bool walkStream(const std::string& path, Visitor& visitor, Problems& problems);

// Returns the `SourceFile::path` that `walkStream` gives to this file. The paths of an archive's members
// start with it, followed by `!`.
std::string streamPath(const std::string& path);

// Visits the members of an archive that was found during another walk. If the archive is invalid, returns the
// reason as a phrase to put after its name. Throws ReadError if the file itself cannot be read.
std::optional<std::string> walkNested(SourceFile& file, Visitor& visitor, Problems& problems);

}  // namespace etcdlint
