#pragma once

#include "value/value.h"

namespace etcdlint {

class Cluster;

// Complete once there are `masterCount` of them, and empty and complete where the cluster is of another kind.
Value findMasters(const Cluster& cluster);

}  // namespace etcdlint
