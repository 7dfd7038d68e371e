#pragma once

#include "value/value.h"

namespace etcdlint {

struct NodeFiles;

// The variables that a restore on this OpenShift node would use: those of its `etcd.env` and restore pods.
Value findRestoreVariablesOn(const NodeFiles& files);

}  // namespace etcdlint
