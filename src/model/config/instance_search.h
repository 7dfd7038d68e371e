#pragma once

#include "model/cluster.h"

// Finds the etcd pods and the instances in the input.
// Call these functions only from the thread that owns the Cluster.
namespace etcdlint {

struct Instance;

// Returns true if the Pod object has etcd's name or label.
bool isEtcdPod(const Value& pod);

// Adds an instance for a Pod object. The caller must set its `nodeName`.
Instance& addPodInstance(const Cluster& cluster, const Value& pod);

// Returns the Pod objects that run etcd, without the guard and installer pods.
Value findEtcdPods(const Cluster& cluster);

// Returns an instance for each etcd pod, manifest, unit and set of settings. It does not read the list of
// nodes, which is built from these instances.
Value findPodInstances(const Cluster& cluster);

// Returns those instances, the ones from logs, and one for each revision that a node runs or will run.
Value findInstances(const Cluster& cluster);

// Returns the restore pods, rendered for each node that they name.
Value findRestoreInstances(const Cluster& cluster);

// Returns the variables that clients and members use now or will use next.
Value findVariablesInUse(const Cluster& cluster);

// Returns the variables in use, and those that a restore would use.
Value findVariableSets(const Cluster& cluster);

}  // namespace etcdlint
