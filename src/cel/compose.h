#pragma once

#include <string>
#include <vector>

#include "cel/ast.h"

// Builds expression trees out of parsed ones, for the parts of a rule that are written as YAML and evaluated
// as CEL. These are pure functions, and may be called from any thread.

namespace etcdlint::cel {

// Returns the tree of `isTrue(condition) ? result : otherwise`.
Expr ifProven(Expr condition, Expr result, Expr otherwise);

// Returns a tree that joins literals[0], holes[0], literals[1] and so on into one string.
Expr interpolation(const std::vector<std::string>& literals, std::vector<Expr> holes, const Span& span);

}  // namespace etcdlint::cel
