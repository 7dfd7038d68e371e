#pragma once

#include <string_view>

#include "cel/ast.h"

namespace etcdlint::cel {

// The deepest expression tree accepted. It bounds the recursion of everything that walks one.
inline constexpr int kMaxDepth = 100;

// Throws SyntaxError.
Expr parse(const Span& source);
Expr parse(std::string_view source);

// The macros' names, for suggestions.
std::vector<std::string> macroNames();

}  // namespace etcdlint::cel
