#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace etcdlint {

// Whether that etcd version takes the flag; nothing for a version with no table. OpenShift's build takes
// some more, and backports others.
std::optional<bool> hasFlag(std::string_view version, std::string_view flag, bool isOpenShift);

bool isFlagOfAnyRelease(std::string_view flag);

// "data-dir" and "ETCD_DATA_DIR", each from the other.
std::string variableOfFlag(std::string_view flag);
std::string flagOfVariable(std::string_view variable);

}  // namespace etcdlint
