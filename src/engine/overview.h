#pragma once

#include <vector>

#include "engine/judge.h"

// The parts of a report that describe the cluster, as opposed to its findings. These functions run on the
// thread that owns the cluster.

namespace etcdlint {

// Returns the report's heading and node table.
Overview overviewOf(const Cluster& cluster, const std::vector<Verdict>& verdicts);

// Returns the period that each searched log covers.
std::vector<LogSpan> logSpansOf(const Cluster& cluster);
// Returns the validity period of each certificate in use, in order of expiry.
std::vector<CertificateLife> certificateLivesOf(const Cluster& cluster);

}  // namespace etcdlint
