#pragma once

#include <vector>

#include "value/value.h"

// Finds etcd instances that run without a pod, from systemd units, environment files and configuration files.
// Call these functions on the Cluster's thread.

namespace etcdlint {

class Cluster;
struct Instance;
struct NodeFiles;

// Returns the etcd that a node runs without a pod, or null. It uses the first of these that exists: the
// configuration that RKE2 or k3s generates, the systemd unit, and a settings file in a standard place. The
// caller sets the instance's node name.
Instance* findHostInstance(const NodeFiles& files);

// Returns the instances for units and settings files that were given outside a node's tree.
std::vector<Instance*> findLooseHostInstances(const Cluster& cluster);

}  // namespace etcdlint
