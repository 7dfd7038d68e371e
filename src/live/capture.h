#pragma once

#include "etcdlint/live.h"
#include "model/needs.h"

namespace etcdlint {

Capture captureCluster(const Needs& needs, const LiveOptions& options);

}  // namespace etcdlint
