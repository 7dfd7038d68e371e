#pragma once

#include "source/source.h"

namespace etcdlint {

// Reads a file or standard input ("-") once, from front to back: the members of a tar or zip archive,
// or else the one file that it is, decompressed if need be.
bool walkStream(const std::string& path, Visitor& visitor, Problems& problems);

// The `path` that this walk gives such a file. An archive's members lie below it, after a `!`.
std::string streamPath(const std::string& path);

// Visits the members of an archive that another walk has met. Gives what is wrong with it, if anything,
// as the rest of a sentence. Throws ReadError if the file itself cannot be read.
std::optional<std::string> walkNested(SourceFile& file, Visitor& visitor, Problems& problems);

}  // namespace etcdlint
