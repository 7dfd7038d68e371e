#pragma once

#include "value/value.h"

// Finds OpenShift 3's masters in node files and in separate configuration files. Call this on the Cluster's
// thread.

namespace etcdlint {

class Cluster;

// Returns the masters, sorted by name. The list is complete if it has `masterCount` of them. It is empty and
// complete if the cluster is known not to be OpenShift 3.
Value findMasters(const Cluster& cluster);

}  // namespace etcdlint
