#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "read/document/etcdctl.h"

namespace etcdlint {

// What a path says about a file, where it follows the layout of a dump.
struct Place {
  enum class Type : uint8_t { Unknown, Objects, Etcdctl, Log, Alerts };

  Type type = Type::Unknown;
  std::string root;  // The dump's top folder, with its trailing slash.

  std::string ns;  // The namespace, for Objects and Log.
  std::string group;
  std::string resource;
  std::string objectName;  // Empty for a file that lists them all. For Log, the pod.

  EtcdctlCommand command = EtcdctlCommand::MemberList;

  std::string container;
  bool isPreviousLog = false;

  std::string_view dumpKind = "must-gather";
  bool mayLackKind = false;  // This dump saves objects without their `kind`.
  bool isGuess = false;      // Any folder might have a file at this path, so it shows no dump.
};

Place placeOf(std::string_view path);

// What a folder in a dump's `namespaces` or `cluster-scoped-resources` holds, as far as its path says.
struct FolderPlace {
  std::string ns;
  std::string group;
  std::string resource;
  bool holdsLogs = false;  // It is a container's folder, inside a pod's.
};

std::optional<FolderPlace> folderPlaceOf(std::string_view pathBelowRoot);

}  // namespace etcdlint
