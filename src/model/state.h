#pragma once

#include <optional>
#include <set>

#include "model/cluster.h"

// Facts about the cluster as a whole. cluster_fields.cc documents each.
namespace etcdlint {

Value hasOperator(const Cluster& cluster);
Value hasStackedEtcd(const Cluster& cluster);
Value openShiftVersion(const Cluster& cluster);
Value topology(const Cluster& cluster);
Value ipFamily(const Cluster& cluster);
Value capturedAt(const Cluster& cluster);

bool isSingleNode(const Cluster& cluster);
bool isInstalling(const Cluster& cluster);
bool isRollingOut(const Cluster& cluster);
bool isScaling(const Cluster& cluster);

std::optional<Time> newestHeartbeat(const Cluster& cluster);

// The 18 of OpenShift 4.18, counting on through later majors; nothing if the version is unknown.
std::optional<int> openShiftMinor(const Cluster& cluster);

// The `status` of the etcd operator's resource, or unknown.
Value operatorStatus(const Cluster& cluster);

// The revisions that a static-pod operator's nodes run or target, and its latest.
std::set<int64_t> revisionsInUse(const Value& status);

}  // namespace etcdlint
