#pragma once

#include <string>

#include "cel/ast.h"
#include "cel/environment.h"

// The checks that the type checker applies to an operand once it knows the operand's type. They run on the
// thread that owns the Environment.

namespace etcdlint::cel {

struct Operand {
  const Expr& expr;
  Checked checked;

  const Type& type() const { return checked.type; }
};

// Returns a result with this type, marked as inferred, and with no facts about null.
Checked inferredValue(Type type);

// Returns the path of `operands[0].name(operands[1], ...)`, without that of the first operand.
std::string stepOfCall(const std::string& name, const std::vector<Operand>& operands);

// Throws if `owner` is a declared type, and otherwise reports a type error. See checker.h.
void rejectName(const SyntaxError& error, const Type& owner, const Environment& environment);

// Returns the record type of this name, or null.
const RecordType* recordTypeOf(const Type& type, const Environment& environment);

// Reports the conflict between the branches of a `? :`, if the operand has one.
void requireOneType(const Operand& operand, const Environment& environment);

// Notes in `user` that the operand must not be null. The operand must have one type too.
void requireValue(Checked& user, const Operand& operand, const Environment& environment);

// Requires a bool that is not null.
void requireCondition(Operand& operand, const Environment& environment);

// Reports the literals of `given` that are not in the vocabulary of `expected`. If `isEachNeeded` is false,
// it reports them only if none is in it.
void requireKnownWords(const Type& given, const Type& expected, bool isEachNeeded,
                       const Environment& environment);

}  // namespace etcdlint::cel
