#pragma once

#include <functional>
#include <map>
#include <string>

#include "source/source.h"

// The entry points that visit the files of an input, wherever they are stored. A walk uses only the calling
// thread.
namespace etcdlint {

// Visits a file, the files of a folder or archive, or standard input for "-". Nothing is written to disk, and
// an archive inside another source is visited as an ordinary file. Returns false if some files could not be
// reached. Throws LimitExceeded.
bool walk(const std::string& path, Visitor& visitor, Problems& problems);

// File contents by path. A path that ends with a slash is a folder.
using MemoryFiles = std::map<std::string, std::string>;

// Visits the files as if they were in `folder`, which is either empty or ends with a slash.
void walk(const MemoryFiles& files, Visitor& visitor, const std::string& folder, Problems& problems);

// Returns the wanted files in a folder, keyed by their paths below it. If `path` is a file, returns that
// file, keyed by its name.
MemoryFiles readFiles(const std::string& path, const std::function<bool(std::string_view)>& wanted,
                      Problems& problems, const Limits& limits = {});

}  // namespace etcdlint
