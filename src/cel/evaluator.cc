#include "cel/evaluator.h"

#include <fmt/core.h>

#include "cel/access.h"
#include "cel/functions.h"
#include "cel/macros.h"
#include "cel/obstacles.h"
#include "value/record.h"

namespace etcdlint::cel {
namespace {

std::optional<Value> findName(const std::string& name, const Scope& scope) {
  if (auto found = scope.find(name)) return found;
  const Value type = typeNamed(name);
  return type.isNull() ? std::nullopt : std::optional(type);
}

Value evaluateAccess(const Expr& expr, const Scope& scope, Budget& budget) {
  if (!expr.dottedName.empty()) {
    if (const auto found = findName(expr.dottedName, scope)) return *found;
  }
  const Value container = evaluate(expr.operands[0], scope, budget);
  const Value key =
      expr.form == Form::Index ? evaluate(expr.operands[1], scope, budget) : Value::string(expr.name);
  Obstacles obstacles;
  obstacles.add(container);
  obstacles.add(key);
  if (obstacles) return obstacles.result();
  return expr.form == Form::Has ? hasField(container, key) : access(container, key, expr.isOptional);
}

// Either side may decide, whatever the other one is.
Value evaluateLogic(const Expr& expr, const Scope& scope, Budget& budget) {
  const bool decisive = expr.form == Form::Or;
  Obstacles obstacles;
  for (const Expr& operand : expr.operands) {
    const Value side = evaluate(operand, scope, budget);
    if (!obstacles.addCondition(side) && side.isTrue() == decisive) return Value::boolean(decisive);
  }
  return obstacles.resultOr(Value::boolean(!decisive));
}

Value evaluateConditional(const Expr& expr, const Scope& scope, Budget& budget) {
  const Value condition = evaluate(expr.operands[0], scope, budget);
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
  if (arguments.size() == 2 && arguments[1].typeName() == method.parameter) {
    return method.compute(record, arguments[1]);
  }
  return Value::error(fmt::format("{}.{}() takes one {}", record.type().name, method.name, method.parameter));
}

// The one function that is handed an unknown.
Value evaluateShown(const Expr& expr, const Scope& scope, Budget& budget) {
  if (expr.operands.size() != 1) return Value::error("shown() takes one argument");
  Value condition = evaluate(expr.operands.front(), scope, budget);
  if (condition.isUnknown()) return Value::boolean(false);
  if (condition.is(Kind::List)) return Value::list(condition.items()).at(condition.span());
  if (condition.is(Kind::Bool) || condition.isError()) return condition;
  return Value::error("shown() takes a bool or a list, found " + condition.typeName());
}

Value evaluateCall(const Expr& expr, const Scope& scope, Budget& budget) {
  if (!expr.isMemberCall && expr.name == "shown") return evaluateShown(expr, scope, budget);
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

}  // namespace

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
