#pragma once

#include <vector>

#include "engine/judge.h"

namespace etcdlint {

// The report's heading and node table.
Overview overviewOf(const Cluster& cluster, const std::vector<Verdict>& verdicts);

std::vector<LogSpan> logSpansOf(const Cluster& cluster);
std::vector<CertificateLife> certificateLivesOf(const Cluster& cluster);

}  // namespace etcdlint
