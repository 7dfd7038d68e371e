#pragma once

#include "etcdlint/check.h"
#include "evidence/cluster_state.h"
#include "evidence/input_plan.h"

// The step from the public Input to the scan. Any thread may call it.
namespace etcdlint {

// Reads everything that the input names.
SharedState gatherInput(const Input& input, const InputPlan& inputPlan);

// Does the same with what these rules and their configuration ask for.
SharedState gatherInput(Input input, const RuleSet& rules);

}  // namespace etcdlint
