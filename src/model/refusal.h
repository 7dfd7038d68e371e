#pragma once

#include <optional>

#include "etcdlint/problem.h"
#include "model/cluster.h"

namespace etcdlint {

// Why none of the input may be judged: it is past a limit, or describes more than one cluster.
std::optional<Problem> findRefusal(const Cluster& cluster);

}  // namespace etcdlint
