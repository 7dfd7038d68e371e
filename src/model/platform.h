#pragma once

#include "model/cluster.h"

// What the cluster runs on, and how its control plane is laid out. cluster_fields.cc documents each result.
// Call these on the Cluster's thread.
namespace etcdlint {

Value hasOperator(const Cluster& cluster);
Value hasStackedEtcd(const Cluster& cluster);
Value topology(const Cluster& cluster);
Value ipFamily(const Cluster& cluster);
bool isSingleNode(const Cluster& cluster);

}  // namespace etcdlint
