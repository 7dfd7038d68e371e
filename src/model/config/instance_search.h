#pragma once

#include "model/cluster.h"

namespace etcdlint {

struct Instance;

bool isEtcdPod(const Value& pod);
// The caller names its node.
Instance& addPodInstance(const Cluster& cluster, const Value& pod);

// The Pod objects that are etcd's static pod, as opposed to its guards and installers.
Value findEtcdPods(const Cluster& cluster);

// One instance for each of those pods, and for each manifest, unit and set of settings. It asks for no node.
Value findPodInstances(const Cluster& cluster);

// Those, and the revisions that each node runs, targets or will get.
Value findInstances(const Cluster& cluster);

Value findRestoreInstances(const Cluster& cluster);

// The variables that clients and members use now or next; `findVariableSets` adds a restore's.
Value findVariablesInUse(const Cluster& cluster);
Value findVariableSets(const Cluster& cluster);

}  // namespace etcdlint
