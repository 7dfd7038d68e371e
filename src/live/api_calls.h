#pragma once

#include "evidence/input_plan.h"
#include "live/collector.h"

// The calls to the Kubernetes API that read a live cluster. They must run on the thread that owns the
// Collector.
namespace etcdlint {

// Reads the objects and logs that the model and the rules need into `collector`. Returns the reason if the
// API server cannot be queried at all.
std::optional<std::string> readFromApi(Collector& collector, const InputPlan& inputPlan);

}  // namespace etcdlint
