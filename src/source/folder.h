#pragma once

#include "source/source.h"

// Walks folders and reads files on disk. A walk uses only the calling thread, and any thread may call
// `readDiskFile`.
namespace etcdlint {

// Visits regular files in name order, and a folder's own files before those of its subfolders. A link is
// followed only to a file inside `top`. Returns false if a folder could not be listed.
bool walkFolder(const std::string& top, Visitor& visitor, Problems& problems);

// Visits one file without unpacking it, even if it is empty or an archive.
void visitPlainFile(const std::string& name, Visitor& visitor, Problems& problems);

// Returns the file's content, or only its first `headSize` bytes. Throws ReadError.
std::string readDiskFile(const std::string& name, std::optional<size_t> headSize, Limits limits = {});

// Returns the absolute form of `path`, with no `.`, `..` or trailing slash.
std::string absolutePath(const std::string& path);

}  // namespace etcdlint
