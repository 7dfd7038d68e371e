#pragma once

#include <vector>

#include "etcdlint/report.h"
#include "model/cluster.h"

// The timeline lists restarts, elections and other events of the cluster. It belongs to the cluster's thread.
namespace etcdlint {

// Returns the entries from the logs, the pods' statuses and the operator's events, the oldest first.
std::vector<TimelineEntry> timelineOf(const Cluster& cluster);

}  // namespace etcdlint
