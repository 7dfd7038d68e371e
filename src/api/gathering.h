#pragma once

#include "etcdlint/check.h"
#include "evidence/input_plan.h"

namespace etcdlint {

class Evidence;

// All that the input names.
void gatherInput(const Input& input, const InputPlan& inputPlan, Evidence& evidence);

}  // namespace etcdlint
