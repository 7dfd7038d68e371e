#pragma once

#include "model/cluster.h"

// Decides which member is in the wrong cluster when members log a cluster ID mismatch. Each side names the
// other, so one line does not settle it. This belongs to the cluster's thread.
namespace etcdlint {

// Returns that member's name, or null if the evidence points at no member or at several.
Value clusterIdOutlier(const Cluster& cluster);

}  // namespace etcdlint
