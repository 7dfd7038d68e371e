#pragma once

#include <optional>

#include "model/cluster.h"

// When the evidence was collected. Call these on the Cluster's thread.
namespace etcdlint {

// Returns the time of the dump, or null for bare files.
Value capturedAt(const Cluster& cluster);

// Returns the last time that a kubelet reported, or nothing without Node objects.
std::optional<Time> newestHeartbeat(const Cluster& cluster);

}  // namespace etcdlint
