#pragma once

#include <optional>
#include <string_view>

#include "cel/ast.h"
#include "cel/budget.h"

// The CEL evaluator. Missing evidence is a value of kind Unknown, which flows through an expression. Threads
// may evaluate one tree at the same time, each with its own Scope and Budget.

namespace etcdlint::cel {

// The variables and extra functions that an expression may use.
class Scope {
 public:
  Scope() = default;
  Scope(const Scope&) = delete;
  Scope& operator=(const Scope&) = delete;
  virtual ~Scope() = default;

  // Returns a variable's value, or nothing if there is no such variable. The name may contain dots.
  virtual std::optional<Value> find(std::string_view name) const = 0;
  // Calls a function that is not in the library. Returns nothing if there is no such function.
  virtual std::optional<Value> call(std::string_view name, const Values& arguments) const = 0;
  // Returns whether using a null gives an unknown instead of an error. See evaluateProof().
  virtual bool isNullSafe() const { return false; }
};

// Adds one variable, which hides any variable of the same name in `outer`.
class Binding : public Scope {
 public:
  // `outer` and `name` must outlive the binding.
  Binding(const Scope& outer, std::string_view name, Value value)
      : outer_(outer), name_(name), value_(std::move(value)) {}

  std::optional<Value> find(std::string_view name) const override;
  std::optional<Value> call(std::string_view name, const Values& arguments) const override {
    return outer_.call(name, arguments);
  }
  bool isNullSafe() const override { return outer_.isNullSafe(); }

 private:
  const Scope& outer_;
  std::string_view name_;
  Value value_;
};

// Returns the expression's value, which is of kind Error if evaluation fails. Throws CostExceeded when the
// budget runs out.
Value evaluate(const Expr& expr, const Scope& scope, Budget& budget);

// Evaluates `isTrue(condition)`: returns true if the condition is proven, false if it is false, is unknown or
// uses a null, and otherwise an error.
Value evaluateProof(const Expr& condition, const Scope& scope, Budget& budget);

// Evaluates an operand that must not be null. In a null-safe scope, a null becomes an unknown.
Value evaluateNonNull(const Expr& expr, const Scope& scope, Budget& budget);

// Evaluates `all`, `exists`, `map`, `filter` and the other forms that bind a variable. It and `evaluate` call
// each other.
Value evaluateMacro(const Expr& macro, const Scope& scope, Budget& budget);

}  // namespace etcdlint::cel
