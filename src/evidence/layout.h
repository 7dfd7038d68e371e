#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "evidence/place.h"

// Finds out what a file contains from its path in a dump, without opening it. These are pure functions, so
// any thread may call them.
namespace etcdlint {

// Returns what the path means in any known dump layout. The type is Unknown if it matches none.
Place placeOf(std::string_view path);

// What a folder below a dump's `namespaces` or `cluster-scoped-resources` contains, according to its path.
struct FolderPlace {
  std::string ns;
  std::string group;
  std::string resource;
  bool holdsLogs = false;  // It is a container's folder inside a pod's folder.
};

// Returns what the folder contains, or nothing if it is not below one of those two folders.
std::optional<FolderPlace> folderPlaceOf(std::string_view pathBelowRoot);

}  // namespace etcdlint
