#pragma once

#include <string>
#include <string_view>

// Operations on paths as text. A path has `/` between its components and none at the end, so the root is the
// empty string. These are pure functions, so any thread may call them.
namespace etcdlint {

inline std::string_view parentOf(std::string_view path) {
  const size_t slash = path.rfind('/');
  return path.substr(0, slash == std::string_view::npos ? 0 : slash);
}

// Returns the last component of a path, or of a name such as ARCHIVE!MEMBER.
inline std::string_view leafOf(std::string_view path) { return path.substr(path.find_last_of("/!") + 1); }

// Returns true if the path is the folder or is inside it.
inline bool isWithin(std::string_view path, std::string_view folder) {
  return path.starts_with(folder) && (path.size() == folder.size() || path[folder.size()] == '/');
}

// Removes `.`, `..` and repeated slashes from an absolute path. It does not resolve links.
std::string normalPath(std::string_view path);

}  // namespace etcdlint
