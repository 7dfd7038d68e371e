#pragma once

#include <optional>
#include <set>

#include "model/cluster.h"

// OpenShift's version, and the progress of its installer and etcd operator. Call these on the Cluster's
// thread.

namespace etcdlint {

Value openShiftVersion(const Cluster& cluster);

// Returns the 18 of OpenShift 4.18, or nothing if the version is unknown. Each later major version adds 100.
std::optional<int> openShiftMinor(const Cluster& cluster);

// Returns the `status` of the etcd operator's resource, or unknown.
Value operatorStatus(const Cluster& cluster);

// Returns the revisions that a static-pod operator's nodes run or target, and its latest revision.
std::set<int64_t> revisionsInUse(const Value& status);

bool isInstalling(const Cluster& cluster);
bool isRollingOut(const Cluster& cluster);

}  // namespace etcdlint
