#pragma once

#include "model/cluster.h"

// Finds etcd's members. Call it through Cluster::memo(), on the cluster's thread.

namespace etcdlint {

// Returns etcd's member list. If the input has no complete list, returns a partial list of the members that
// other evidence names.
Value findMembers(const Cluster& cluster);

}  // namespace etcdlint
