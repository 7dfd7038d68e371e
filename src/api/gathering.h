#pragma once

#include "etcdlint/check.h"
#include "evidence/cluster_state.h"
#include "evidence/input_plan.h"

// The step from the public Input to the scan. Any thread may call it.
namespace etcdlint {

// Reads everything that the input names.
SharedState gatherInput(const Input& input, const InputPlan& inputPlan);

}  // namespace etcdlint
