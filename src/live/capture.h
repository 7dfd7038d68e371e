#pragma once

#include "etcdlint/live.h"
#include "evidence/input_plan.h"

// Reads a live cluster into memory, in the layout of a must-gather. Each call has its own Collector, runs on
// the calling thread, and blocks until the programs that it starts have ended.
namespace etcdlint {

// Returns the files that were read, with secrets removed, and the calls that failed.
Capture captureCluster(const InputPlan& inputPlan, const LiveOptions& options);

}  // namespace etcdlint
