#pragma once

#include "live/collector.h"

namespace etcdlint {

// Reads the statuses, the member list, the voters' health and the alarms. A status is the one call that a
// learner serves, so it comes first, and every other call goes only to voters.
void readFromEtcd(Collector& collector);

}  // namespace etcdlint
