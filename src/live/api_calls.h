#pragma once

#include "evidence/input_plan.h"
#include "live/collector.h"

namespace etcdlint {

// Reads the objects and logs that the model and the rules need. Gives the reason if the API server cannot be
// asked at all.
std::optional<std::string> readFromApi(Collector& collector, const InputPlan& inputPlan);

}  // namespace etcdlint
