#pragma once

#include "model/cluster.h"

namespace etcdlint {

struct Instance;

// An instance that has no pod of its own. With `mayBeMore`, any setting but these is unknown.
Instance& addBareInstance(const Cluster& cluster, const Value& origin, const Value& variables,
                          const Value& arguments, bool mayBeMore);

// An instance for each set of variables that came without its pod.
Values instancesOfVariables(const Cluster& cluster);

// An instance for the last start in each node's log, unless one of the `known` instances is that node's.
Values instancesOfLogs(const Cluster& cluster, const Value& known);

}  // namespace etcdlint
