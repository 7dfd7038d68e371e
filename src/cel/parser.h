#pragma once

#include <string_view>

#include "cel/ast.h"

// Parses a CEL expression into a tree, and expands its macros. These are pure functions, and may be called
// from any thread.

namespace etcdlint::cel {

// The greatest depth that the parser accepts. It limits the recursion of all code that walks a tree.
inline constexpr int kMaxDepth = 100;

// Returns the tree of an expression. Throws SyntaxError.
Expr parse(const Span& source);
Expr parse(std::string_view source);

// Returns the macros' names, for suggestions.
std::vector<std::string> macroNames();

}  // namespace etcdlint::cel
