#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "read/document/etcdctl.h"

// What a file contains, according to its path in a dump. It is a plain value that any thread may use.
namespace etcdlint {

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

}  // namespace etcdlint
