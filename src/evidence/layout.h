#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "read/document/etcdctl.h"

// Finds out what a file contains from its path in a dump, without opening it. These are pure functions, so
// any thread may call them.
namespace etcdlint {

// What a file contains, according to its path in a dump.
struct Place {
  enum class Type : uint8_t { Unknown, Objects, Etcdctl, Log };

  Type type = Type::Unknown;
  std::string root;  // The dump's top folder, with its trailing slash.

  std::string ns;  // The namespace, for Objects and Log.
  std::string group;
  std::string resource;
  std::string objectName;  // Empty for a file that contains a list. For Log, the pod's name.

  EtcdctlCommand command = EtcdctlCommand::MemberList;

  std::string container;
  bool isPreviousLog = false;

  std::string_view dumpKind = "must-gather";
  bool mayLackKind = false;  // This dump saves objects without their `kind`.
  bool isGuess = false;      // This path is common in other folders too, so it does not prove a dump.
};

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
