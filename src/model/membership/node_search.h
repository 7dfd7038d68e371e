#pragma once

#include "model/cluster.h"

namespace etcdlint {

// The nodes that a Node object, the operator's status, an etcd pod or their own files show to run etcd. Where
// the API shows none, also one for each other member that has a name.
Value findNodes(const Cluster& cluster);

}  // namespace etcdlint
