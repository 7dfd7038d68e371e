#pragma once

#include "value/value.h"

// Reads the files that OpenShift's etcd operator puts on a node. Call this on the Cluster's thread.

namespace etcdlint {

struct NodeFiles;

// Returns the variables that a restore on this node would use, from its `etcd.env` and its restore pods.
Value findRestoreVariablesOn(const NodeFiles& files);

}  // namespace etcdlint
