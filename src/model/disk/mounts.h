#pragma once

#include <string>

#include "value/value.h"

// Translates paths inside a container to paths on its node, through the pod's volume mounts. Call the
// functions that take an Instance on its Cluster's thread. The others may be called from any thread.

namespace etcdlint {

struct Instance;

// Returns the volume of the deepest mount that contains the path. If there is none, it returns a null that
// points at the mounts.
Value volumeHolding(const Value& pod, const Value& container, const std::string& path);

// Returns the path on the node for a path in the container, with the location of `path`. The result is null
// if no mount contains the path, and unknown if the volume is not a hostPath. A value that is not a string is
// returned unchanged.
Value hostPathOf(const Value& pod, const Value& container, const Value& path);
// Returns the path on the node for one of etcd's settings, or null if the setting is absent or empty.
Value hostPathOfSetting(const Instance& instance, std::string_view name);

// Returns the text of a file that the instance's process would open, or null if it is not in the input.
// Without the node's files, it looks for a file with the same name beside the instance's own file.
TextPtr readFileOf(const Instance& instance, const std::string& path);

}  // namespace etcdlint
