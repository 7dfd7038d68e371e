#pragma once

#include "value/value.h"

namespace etcdlint {

struct Instance;
struct NodeFiles;

// The address off loopback at which the instance expects its peers, or else its clients; null if it names
// none.
Value advertisedAddress(const Instance& instance);

// The node's address as its kubelet or its network interfaces have it; null where its files show neither.
Value observedAddress(const NodeFiles& files);

}  // namespace etcdlint
