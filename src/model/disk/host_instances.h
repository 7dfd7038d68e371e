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

// Whether the text is all of one member's environment file, as opposed to a paste or an excerpt.
bool isWholeEnvFile(const TextPtr& text);
bool isEtcdsUnit(std::string_view text);

}  // namespace etcdlint
