#pragma once

#include <string>

#include "value/value.h"

namespace etcdlint {

struct Instance;

// The volume of the container's deepest mount that holds the path; null, pointing at the mounts, if none
// does.
Value volumeHolding(const Value& pod, const Value& container, const std::string& path);

// Where a path of the container lies on its node, pointing where `path` does. It is null if no mount holds
// the path, and unknown if the volume is not the host's. Anything but a string passes through.
Value hostPathOf(const Value& pod, const Value& container, const Value& path);
// The same for the path in one of etcd's settings, which is null if the setting is absent or empty.
Value hostPathOfSetting(const Instance& instance, std::string_view name);

// The text of a file that the instance's process would open: from its node's files, or without those from a
// file of that name beside its own. Null if neither is at hand.
TextPtr readFileOf(const Instance& instance, const std::string& path);

}  // namespace etcdlint
