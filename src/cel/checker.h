#pragma once

#include "cel/ast.h"
#include "cel/environment.h"

// The type checker. It runs on the thread that owns the Environment.
//
// There are two kinds of mistake. A name that does not exist (a variable, a function, or a field of a
// declared type) throws SyntaxError. Any other is a type error: it is reported to the environment, and
// checking goes on.

namespace etcdlint::cel {

// What the place of an expression requires of it.
enum class Use : uint8_t {
  Any,
  Condition,
  Proof,  // A null-safe condition, as in isTrue().
  List,
};

// Checks an expression. Uses of values that may be null are left in the result, because a variable is only
// evaluated where it is used, and that place may guard them.
Checked checkExpression(const Expr& expr, const Environment& environment, Use use = Use::Any);

// Reports each use of a null in `checked` that the environment does not guard.
void reportNullUses(const Checked& checked, const Environment& environment);

}  // namespace etcdlint::cel
