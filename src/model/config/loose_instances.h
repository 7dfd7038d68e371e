#pragma once

#include "model/cluster.h"

// Builds instances from evidence that has no pod, such as pasted variables or the start line in a log.
// Call these functions only from the thread that owns the Cluster.
namespace etcdlint {

struct Instance;

// Adds an instance that has no pod of its own. With `mayBeMore`, every setting that is not given is unknown.
Instance& addBareInstance(const Cluster& cluster, const Value& origin, const Value& variables,
                          const Value& arguments, bool mayBeMore);

// Returns an instance for each set of variables that was given without its pod.
Values instancesOfVariables(const Cluster& cluster);

// Returns an instance for the last start in each node's log, unless `known` has an instance of that node.
Values instancesOfLogs(const Cluster& cluster, const Value& known);

}  // namespace etcdlint
