#pragma once

#include "model/cluster.h"

namespace etcdlint {

// An instance for each set of variables that came without its pod.
Values instancesOfVariables(const Cluster& cluster);

// An instance for the last start in each node's log, unless one of the `known` instances is that node's.
Values instancesOfLogs(const Cluster& cluster, const Value& known);

}  // namespace etcdlint
