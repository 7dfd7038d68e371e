#pragma once

#include "value/value.h"

// Finds a node's address in etcd's settings and in the node's own files. Call these functions on the
// Cluster's thread.

namespace etcdlint {

struct Instance;
struct NodeFiles;

// Returns the non-loopback address in the instance's peer URLs, or else in its client URLs, or else null.
Value advertisedAddress(const Instance& instance);

// Returns the node's address according to its kubelet or its network interfaces, or null if its files give
// neither.
Value observedAddress(const NodeFiles& files);

}  // namespace etcdlint
