#pragma once

#include <functional>
#include <map>
#include <string>

#include "source/source.h"

// The entry points that visit the files of an input, wherever they are stored. A walk uses only the calling
// thread.
namespace etcdlint {

// Visits a file, the files of a folder or archive, or standard input for "-". Nothing is written to
// disk, and an archive inside another source is just a file. False if some files were out of reach.
// Throws LimitExceeded.
bool walk(const std::string& path, Visitor& visitor, Problems& problems);

// Contents by path. A path that ends with a slash is a folder's.
using MemoryFiles = std::map<std::string, std::string>;

// Visits the files as if they lay in one folder, whose name ends with a slash if it has one.
void walk(const MemoryFiles& files, Visitor& visitor, const std::string& folder, Problems& problems);

// Every file in a folder, by its path below that folder; or the one file at `path`, by its name.
MemoryFiles readFiles(const std::string& path, const std::function<bool(std::string_view)>& wanted,
                      Problems& problems, const Limits& limits = {});

}  // namespace etcdlint
