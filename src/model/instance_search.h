#pragma once

#include "model/cluster.h"

namespace etcdlint {

// The Pod objects that are etcd's static pod, as opposed to its guards and installers.
Value findEtcdPods(const Cluster& cluster);

// One instance for each of those pods.
Value findPodInstances(const Cluster& cluster);

// Those, and the revisions that each node runs, targets or will get.
Value findInstances(const Cluster& cluster);

Value findRestoreInstances(const Cluster& cluster);

// The variables that clients and members use now or next; `findVariableSets` adds a restore's.
Value findVariablesInUse(const Cluster& cluster);
Value findVariableSets(const Cluster& cluster);

}  // namespace etcdlint
