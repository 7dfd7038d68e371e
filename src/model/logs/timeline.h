#pragma once

#include <vector>

#include "etcdlint/report.h"
#include "model/cluster.h"

namespace etcdlint {

// From the etcd logs, the pods' statuses and the operator's events; in order of time.
std::vector<TimelineEntry> timelineOf(const Cluster& cluster);

}  // namespace etcdlint
