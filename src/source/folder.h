#pragma once

#include "source/source.h"

namespace etcdlint {

// Visits regular files in name order, a folder's own before its subfolders'. A link is followed only
// to a file inside `top`.
bool walkFolder(const std::string& top, Visitor& visitor, Problems& problems);

// `path` from the file system's root, with no `.`, `..` or trailing slash.
std::string absolutePath(const std::string& path);

}  // namespace etcdlint
