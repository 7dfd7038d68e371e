#pragma once

#include "live/collector.h"

// Reads a live cluster's etcd state by running etcdctl. Call it on the thread that owns the Collector.
namespace etcdlint {

// Reads the statuses, the member list, the voters' health and the alarms. `endpoint status` is the only call
// that a learner serves, so it comes first, and every other call goes only to voters.
void readFromEtcd(Collector& collector);

}  // namespace etcdlint
