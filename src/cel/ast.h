#pragma once

#include <string>
#include <vector>

#include "value/value.h"

// The syntax tree of a CEL expression. A tree does not change after parsing, so threads may share it.

namespace etcdlint::cel {

struct Function;

enum class Form : uint8_t {
  Literal,
  Name,
  Select,  // operands[0].name
  Has,     // has(operands[0].name)
  Index,   // operands[0][operands[1]]
  Call,    // A member call has its receiver in operands[0].
  List,    // [operands...]
  Map,     // Keys and values alternate.
  And,
  Or,
  Conditional,
  Macro,  // operands[0].name(variables..., operands[1...])
};

struct Expr {
  Form form = Form::Literal;
  std::string name;
  // "a.b.c" if this is a chain of plain names. A variable's name may contain dots.
  std::string dottedName;
  Value literal;
  std::vector<Expr> operands;
  std::vector<std::string> variables;
  const Function* function = nullptr;
  bool isMemberCall = false;
  bool isOptional = false;         // a.?b, a[?b]
  bool isOptionalElement = false;  // [?a], {?k: a}
  int height = 1;
  Span span;  // The name or operator.
};

}  // namespace etcdlint::cel
