#pragma once

#include <string>
#include <string_view>

namespace etcdlint {

// Paths here have `/` between their steps and none at the end, so the root is the empty string.

inline std::string_view parentOf(std::string_view path) {
  const size_t slash = path.rfind('/');
  return path.substr(0, slash == std::string_view::npos ? 0 : slash);
}

// The last step of a path or of a file's name.
inline std::string_view leafOf(std::string_view path) { return path.substr(path.find_last_of("/!") + 1); }

// The path is the folder, or lies in it.
inline bool isWithin(std::string_view path, std::string_view folder) {
  return path.starts_with(folder) && (path.size() == folder.size() || path[folder.size()] == '/');
}

// An absolute path without `.`, `..`, or slashes in a row. Links play no part.
std::string normalPath(std::string_view path);

}  // namespace etcdlint
