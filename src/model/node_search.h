#pragma once

#include "model/cluster.h"

namespace etcdlint {

// The nodes that a Node object, the operator's status or an etcd pod shows to run etcd. Where none does,
// one for each member that has a name.
Value findNodes(const Cluster& cluster);

}  // namespace etcdlint
