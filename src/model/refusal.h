#pragma once

#include <optional>

#include "etcdlint/problem.h"
#include "model/cluster.h"

// Decides whether the input must be refused as a whole. Call it on the thread that owns the Cluster.
namespace etcdlint {

// Returns the reason why the input cannot be checked at all: it exceeds a limit, or describes more than one
// cluster. Returns nothing if it can be checked.
std::optional<Problem> findRefusal(const Cluster& cluster);

}  // namespace etcdlint
