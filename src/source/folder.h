#pragma once

#include "source/source.h"

namespace etcdlint {

// Visits regular files in name order, a folder's own before its subfolders'. A link is followed only
// to a file inside `top`.
bool walkFolder(const std::string& top, Visitor& visitor, Problems& problems);

// Visits one file as it is, even if it is empty or an archive.
void visitPlainFile(const std::string& name, Visitor& visitor, Problems& problems);

// The whole file, or only its first bytes. Throws ReadError.
std::string readDiskFile(const std::string& name, std::optional<size_t> headSize, Limits limits = {});

// `path` from the file system's root, with no `.`, `..` or trailing slash.
std::string absolutePath(const std::string& path);

}  // namespace etcdlint
