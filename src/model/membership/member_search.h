#pragma once

#include "model/cluster.h"

namespace etcdlint {

// etcd's member list. Without a whole one, a partial list of the members that anything else shows.
Value findMembers(const Cluster& cluster);

}  // namespace etcdlint
