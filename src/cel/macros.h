#pragma once

#include "cel/evaluator.h"

// The evaluation of CEL macros. It follows the threading contract in evaluator.h.

namespace etcdlint::cel {

// Evaluates `all`, `exists`, `map`, `filter` and the other forms that bind a variable.
Value evaluateMacro(const Expr& macro, const Scope& scope, Budget& budget);

}  // namespace etcdlint::cel
