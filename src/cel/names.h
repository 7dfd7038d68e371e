#pragma once

#include <map>
#include <string>
#include <vector>

#include "cel/ast.h"
#include "value/record.h"

namespace etcdlint::cel {

// What an expression may name. Types are spelt as in Field::type; "dyn" is any.
struct Declarations {
  std::map<std::string, std::string> variables;
  std::vector<std::string> functions;  // Beyond the library's.
  Schema schema;
};

// Finds misspelt variables, functions and record fields before any evaluation. It follows record types
// only as far as that takes, and is no type checker. Returns the expression's type. Throws SyntaxError.
std::string checkNames(const Expr& expr, const Declarations& declarations);

// "Node" for "list<Node>"; "dyn" for anything but a list.
std::string elementType(const std::string& type);

}  // namespace etcdlint::cel
