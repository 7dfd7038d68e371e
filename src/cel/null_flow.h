#pragma once

#include <map>
#include <set>
#include <string>

#include "cel/type.h"

// What the type checker knows about null at each point of an expression. All of these are plain values that
// belong to the thread that checks the rule.
//
// A path names a value, such as "#3.member.status". Expressions are pure, so two with the same path have the
// same value. A guard is a path that a condition proves not to be null.

namespace etcdlint::cel {

using Paths = std::set<std::string>;

// What follows from one result of a condition.
struct Outcome {
  Paths guards;  // If one of these is null, the condition has the opposite result.
  Paths used;    // If one of these is null, the condition fails or, where it is null-safe, is unknown.
};

// The result of checking one expression.
struct Checked {
  Type type;
  std::string path;
  Outcome ifTrue;
  Outcome ifFalse;
  Paths ifPresent;  // The guards that hold if the value is neither null nor an empty list.
  // The uses that an enclosing expression, or the rule around it, must still guard. The key is the value's
  // path, and whether the use is in a variable, which is not null-safe even where its user is.
  std::map<std::pair<std::string, bool>, SyntaxError> nullUses;

  // Returns the number of facts held, as a measure of the work that they cause.
  size_t weight() const;

  // Takes over the unguarded uses of an operand, except for those that `guards` covers.
  void inherit(const Checked& operand, const Paths& guards = {});
  // Takes over the uses of an operand that is always evaluated, so that its failure is this one's too.
  void dependOn(const Checked& operand);
};

void addAll(Paths& into, const Paths& more);

// Returns the result of `left && right`, or of `left || right` if `isOr`. Either side may guard the other.
Checked combineConditions(const Checked& left, const Checked& right, bool isOr);

// Returns the result of `isTrue(condition)`.
Checked asProof(Checked condition);

// Returns the type of the value at `path`, given that `guards` hold.
Type narrowed(Type type, const std::string& path, const Paths& guards);

// Applies what a filter proved about `owner` to the type of its field. `step` is ".name" or ".name(...)".
void narrowField(Type& field, const Type& owner, const std::string& step);

}  // namespace etcdlint::cel
