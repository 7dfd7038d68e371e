#pragma once

#include "etcdlint/live.h"
#include "evidence/input_plan.h"

namespace etcdlint {

Capture captureCluster(const InputPlan& inputPlan, const LiveOptions& options);

}  // namespace etcdlint
