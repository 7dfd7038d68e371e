#pragma once

#include "model/cluster.h"

// Finds the nodes that run etcd. Call it through Cluster::memo(), on the cluster's thread.

namespace etcdlint {

// Returns the nodes that run etcd according to a Node object, the operator's status, an etcd pod or their own
// files. If the Kubernetes objects give no node, each other member that has a name also counts as a node.
Value findNodes(const Cluster& cluster);

}  // namespace etcdlint
