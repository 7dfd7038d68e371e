#pragma once

#include "etcdlint/check.h"
#include "model/needs.h"

namespace etcdlint {

class Evidence;

// All that the input names.
void gatherInput(const Input& input, const Needs& needs, Evidence& evidence);

}  // namespace etcdlint
