#pragma once

#include <optional>

#include "etcdlint/problem.h"
#include "model/cluster.h"

namespace etcdlint {

// A problem if the input describes more than one cluster.
std::optional<Problem> findSecondCluster(const Cluster& cluster);

}  // namespace etcdlint
