#pragma once

#include <vector>
#include "value/value.h"

namespace etcdlint {

class Cluster;
struct Instance;
struct NodeFiles;

// The etcd that a node runs without a pod: from RKE2's or k3s's configuration, else its systemd unit, else a
// file of settings in a usual place. Null if there is none. The caller names its node.
Instance* findHostInstance(const NodeFiles& files);

// The same for units and files of settings that came by themselves.
std::vector<Instance*> findLooseHostInstances(const Cluster& cluster);

}  // namespace etcdlint
