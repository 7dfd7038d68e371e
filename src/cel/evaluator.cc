#include "cel/evaluator.h"

#include <fmt/core.h>

#include <algorithm>

#include "cel/access.h"
#include "cel/functions.h"
#include "cel/obstacles.h"
#include "value/record.h"

namespace etcdlint::cel {
namespace {

// Marks an unknown that stands for a null. It never leaves evaluateProof().
constexpr std::string_view kNullOperand = "a value that is null";

class NullSafeScope : public Scope {
 public:
  explicit NullSafeScope(const Scope& outer) : outer_(outer) {}

  std::optional<Value> find(std::string_view name) const override { return outer_.find(name); }
  std::optional<Value> call(std::string_view name, const Values& arguments) const override {
    return outer_.call(name, arguments);
  }
  bool isNullSafe() const override { return true; }

 private:
  const Scope& outer_;
};

std::optional<Value> findName(const std::string& name, const Scope& scope) {
  if (auto found = scope.find(name)) return found;
  const Value type = typeNamed(name);
  return type.isNull() ? std::nullopt : std::optional(type);
}

Value evaluateAccess(const Expr& expr, const Scope& scope, Budget& budget) {
  if (!expr.dottedName.empty()) {
    if (const auto found = findName(expr.dottedName, scope)) return *found;
  }
  const Value container = evaluateNonNull(expr.operands[0], scope, budget);
  const Value key =
      expr.form == Form::Index ? evaluateNonNull(expr.operands[1], scope, budget) : Value::string(expr.name);
  Obstacles obstacles;
  obstacles.add(container);
  obstacles.add(key);
  if (obstacles) return obstacles.result();
  return expr.form == Form::Has ? hasField(container, key) : access(container, key, expr.isOptional);
}

// Evaluates `&&` or `||`. Either operand can decide the result, even if the other is unknown or fails.
Value evaluateLogic(const Expr& expr, const Scope& scope, Budget& budget) {
  const bool decisive = expr.form == Form::Or;
  Obstacles obstacles;
  for (const Expr& operand : expr.operands) {
    const Value side = evaluateNonNull(operand, scope, budget);
    if (!obstacles.addCondition(side) && side.isTrue() == decisive) return Value::boolean(decisive);
  }
  return obstacles.resultOr(Value::boolean(!decisive));
}

Value evaluateConditional(const Expr& expr, const Scope& scope, Budget& budget) {
  const Value condition = evaluateNonNull(expr.operands[0], scope, budget);
  Obstacles obstacles;
  if (obstacles.addCondition(condition)) return obstacles.result();
  return evaluate(expr.operands[condition.isTrue() ? 1 : 2], scope, budget);
}

Value evaluateCollection(const Expr& expr, const Scope& scope, Budget& budget) {
  const bool isMap = expr.form == Form::Map;
  Obstacles obstacles;
  Values items;
  for (const Expr& element : expr.operands) {
    Value item = evaluate(element, scope, budget);
    if (obstacles.add(item) || !element.isOptionalElement) {
      items.push_back(std::move(item));
    } else if (!item.is(Kind::Optional)) {
      return Value::error("expected an optional, found " + item.typeName());
    } else if (!item.items().empty()) {
      items.push_back(item.items().front());
    } else if (isMap) {
      items.pop_back();
    }
  }
  if (obstacles) return obstacles.result();
  if (!isMap) return Value::list(std::move(items));
  Entries entries;
  for (size_t i = 0; i < items.size(); i += 2) entries.emplace_back(items[i], items[i + 1]);
  return checkedMap(std::move(entries));
}

Value callMethod(const Record& record, const Field& method, const Values& arguments) {
  const DeclaredType parameter(method.parameter);
  if (arguments.size() == 2 && parameter.matchesKindOf(arguments[1]))
    return method.compute(record, arguments[1]);
  return Value::error(fmt::format("{}.{}() takes one {}", record.type().name, method.name, parameter.name));
}

// Returns whether the function accepts an unknown argument. Any other call with one is unknown itself.
bool acceptsUnknown(const Expr& call) {
  return !call.isMemberCall && call.function == nullptr &&
         (call.name == "isTrue" || call.name == "known" || call.name == "present" || call.name == "shown");
}

Value evaluateEvidenceTest(const Expr& expr, const Scope& scope, Budget& budget) {
  if (expr.operands.size() != 1) return Value::error(expr.name + "() takes one argument");
  const Expr& operand = expr.operands.front();
  if (expr.name == "isTrue") return evaluateProof(operand, scope, budget);
  Value value =
      expr.name == "known" ? evaluate(operand, scope, budget) : evaluateNonNull(operand, scope, budget);
  if (value.isError() || std::ranges::count(value.missing(), kNullOperand) > 0) return value;
  if (expr.name == "known") return Value::boolean(!value.isUnknown() && !value.isPartial());
  if (value.is(Kind::List)) return Value::list(value.items()).at(value.span());
  if (expr.name == "present") {
    return value.isUnknown() ? Value::list({})
                             : Value::error("present() takes a list, found " + value.typeName());
  }
  if (value.isUnknown() || value.is(Kind::Bool)) return Value::boolean(value.isTrue());
  return Value::error("shown() takes a bool or a list, found " + value.typeName());
}

Value dispatch(const Expr& expr, const Values& arguments, const Scope& scope, Budget& budget) {
  if (const Record* record = expr.isMemberCall ? arguments.front().asRecord() : nullptr) {
    const Field* method = record->type().find(expr.name);
    if (method != nullptr && method->isMethod()) return callMethod(*record, *method, arguments);
  }
  if (expr.function != nullptr)
    return call(expr.name, *expr.function, expr.isMemberCall, {arguments, budget});
  if (const auto result = expr.isMemberCall ? std::nullopt : scope.call(expr.name, arguments)) return *result;
  return Value::error(expr.isMemberCall
                          ? fmt::format("{} has no function '{}'", arguments.front().typeName(), expr.name)
                          : fmt::format("unknown function '{}'", expr.name));
}

Value evaluateCall(const Expr& expr, const Scope& scope, Budget& budget) {
  if (acceptsUnknown(expr)) return evaluateEvidenceTest(expr, scope, budget);
  Obstacles obstacles;
  Values arguments;
  arguments.reserve(expr.operands.size());
  for (const Expr& operand : expr.operands) {
    arguments.push_back(evaluate(operand, scope, budget));
    const Value& first = arguments.front();
    if (expr.isMemberCall && first.is(Kind::Optional) && !first.items().empty()) {
      if (expr.name == "or") return first;
      if (expr.name == "orValue") return first.items().front();
    }
    obstacles.add(arguments.back());
  }
  if (obstacles) return obstacles.result();
  Value result = dispatch(expr, arguments, scope, budget);
  if (result.isError() && std::ranges::any_of(arguments, &Value::isNull) && scope.isNullSafe())
    return Value::unknown(kNullOperand);
  return result;
}

}  // namespace

Value evaluateNonNull(const Expr& expr, const Scope& scope, Budget& budget) {
  Value value = evaluate(expr, scope, budget);
  if (value.isNull() && scope.isNullSafe()) return Value::unknown(kNullOperand);
  return value;
}

Value evaluateProof(const Expr& condition, const Scope& scope, Budget& budget) {
  const Value value = evaluateNonNull(condition, NullSafeScope(scope), budget);
  if (value.isUnknown() || value.is(Kind::Bool)) return Value::boolean(value.isTrue());
  return value.isError() ? value : Value::error("expected a bool, found " + value.typeName());
}

std::optional<Value> Binding::find(std::string_view name) const {
  if (name == name_) return value_;
  const bool isOwnField = name.starts_with(name_) && name[name_.size()] == '.';
  return isOwnField ? std::nullopt : outer_.find(name);
}

Value evaluate(const Expr& expr, const Scope& scope, Budget& budget) {
  budget.spend(1);
  switch (expr.form) {
    case Form::Literal: return expr.literal;
    case Form::Name: {
      const auto found = findName(expr.name, scope);
      return found ? *found : Value::error(fmt::format("unknown variable '{}'", expr.name));
    }
    case Form::Select:
    case Form::Has:
    case Form::Index: return evaluateAccess(expr, scope, budget);
    case Form::Call: return evaluateCall(expr, scope, budget);
    case Form::List:
    case Form::Map: return evaluateCollection(expr, scope, budget);
    case Form::And:
    case Form::Or: return evaluateLogic(expr, scope, budget);
    case Form::Conditional: return evaluateConditional(expr, scope, budget);
    case Form::Macro: break;
  }
  return evaluateMacro(expr, scope, budget);
}

}  // namespace etcdlint::cel
