#pragma once

#include <vector>

#include "cel/operand_checks.h"

// The part of the type checker that deals with operators, functions and methods. It runs on the thread that
// owns the Environment.

namespace etcdlint::cel {

// Checks a call whose operands have been checked.
Checked checkCall(const Expr& call, std::vector<Operand>& operands, const Environment& environment);

}  // namespace etcdlint::cel
