#pragma once

#include <vector>

#include "engine/judge.h"

namespace etcdlint {

// The report's heading and node table.
Overview overviewOf(const Cluster& cluster, const std::vector<Verdict>& verdicts);

}  // namespace etcdlint
