#include "cel/checker.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/strings.h"
#include "cel/call_checks.h"
#include "cel/operand_checks.h"

namespace etcdlint::cel {
namespace {

// A value with a longer path gets a new one, so that aliases cannot make paths grow without limit.
constexpr size_t kLongestPath = 300;

Operand checkOperand(const Expr& expr, const Environment& environment);

Operand checkCondition(const Expr& expr, const Environment& environment) {
  Operand condition = checkOperand(expr, environment);
  requireCondition(condition, environment);
  return condition;
}

Environment assuming(Environment environment, const Paths& guards) {
  environment.assume(guards);
  return environment;
}

Checked checkLiteral(const Expr& expr) {
  Checked result = inferredValue(typeOfValue(expr.literal));
  if (expr.literal.isString()) result.type.literals = {expr.literal.at(expr.span)};
  const std::string_view source = expr.span.bytes();
  // The span of a negative number leaves out its sign.
  if (expr.literal.asDouble() >= 0 && source.size() < kLongestPath && !source.empty())
    result.path = expr.literal.isString() ? "'" + expr.literal.str() + "'" : std::string(source);
  return result;
}

// Throws unless some leading part of a dotted name is a variable.
void requireVariable(const Expr& expr, const Environment& environment) {
  const Expr* root = &expr;
  const Expr* second = &expr;
  for (; root->form == Form::Select; root = root->operands.data()) {
    second = root;
    if (environment.find(root->operands[0].dottedName) != nullptr) return;
  }
  const std::vector<std::string> names = environment.names();
  const bool isGroup =
      std::ranges::any_of(names, [&](const auto& name) { return name.starts_with(root->name + "."); });
  const Expr& misspelt = isGroup ? *second : *root;
  const std::string hint = didYouMean(misspelt.dottedName, names);
  throw SyntaxError{misspelt.span, fmt::format("unknown variable '{}'{}", misspelt.dottedName,
                                               hint.empty() ? didYouMean(second->dottedName, names) : hint)};
}

Checked useOfVariable(const Checked& variable, const Environment& environment) {
  Checked result;
  result.path = variable.path;
  if (!environment.isWithinBudget()) return result;
  result.type = variable.type;
  result.ifTrue.guards = variable.ifTrue.guards;
  result.ifFalse.guards = variable.ifFalse.guards;
  result.ifPresent = variable.ifPresent;
  for (const auto& [key, error] : variable.nullUses) result.nullUses.try_emplace({key.first, true}, error);
  return result;
}

Type typeOfField(const Expr& expr, const Type& owner, const Environment& environment) {
  if (owner.isOpen() || owner.is("map") || owner.is(Type::kMixed)) return {};
  const RecordType* record = recordTypeOf(owner, environment);
  const Field* field = record != nullptr ? record->find(expr.name) : nullptr;
  if (field != nullptr && !field->isMethod()) {
    Type type = parseType(field->type, environment.host().flags, owner.groups);
    type.isInferred = owner.isInferred;
    narrowField(type, owner, "." + expr.name);
    return type;
  }
  if (owner.isInferred && !environment.wantsMoreErrors()) return {};
  const std::string message =
      field != nullptr
          ? fmt::format("'{0}' is a function: write {0}({1})", expr.name, DeclaredType(field->parameter).name)
          : fmt::format("{} has no field '{}'{}", owner.text(), expr.name,
                        record != nullptr ? didYouMean(expr.name, record->fieldNames()) : "");
  rejectName({expr.span, message}, owner, environment);
  return {};
}

Type typeOfItem(const Expr& expr, const Type& owner, const Operand& index, const Environment& environment) {
  const Type& key = index.type();
  const bool isList = owner.is("list");
  const bool isRecord = recordTypeOf(owner, environment) != nullptr;
  const bool fits = isList || isRecord ? canBeEqual(key, namedType(isList ? "int" : "string"))
                                       : owner.isOpen() || owner.is("map") || owner.is(Type::kMixed);
  if (!fits)
    environment.report({expr.span, fmt::format("{} cannot be indexed by {}", owner.text(), key.text())});
  return owner.item();
}

// Checks `a.b`, `a[b]`, their optional forms, and `has(a.b)`.
Checked checkAccess(const Expr& expr, const Environment& environment) {
  const Operand container = checkOperand(expr.operands[0], environment);
  const bool isInOptional = container.type().is("optional");
  const Type owner = isInOptional ? container.type().item() : container.type();
  Checked result;
  result.dependOn(container.checked);
  requireValue(result, container, environment);
  if (expr.form == Form::Index) {
    const Operand index = checkOperand(expr.operands[1], environment);
    result.dependOn(index.checked);
    if (owner.is("list")) requireValue(result, index, environment);
    result.type = typeOfItem(expr, owner, index, environment);
    result.path = container.checked.path + ".[" + index.checked.path + "]";
  } else {
    result.type = typeOfField(expr, owner, environment);
    result.path = container.checked.path + "." + expr.name;
  }
  if (expr.form == Form::Has) {
    result.ifTrue.guards.insert(std::exchange(result.path, ""));
    result.type = typeOfValue(Value::boolean(true));
  } else if ((expr.isOptional || isInOptional) && !result.type.is(Type::kDyn)) {
    // A record's null field becomes an empty optional.
    if (expr.form == Form::Select) result.type.nullness = Nullness::Never;
    result.type = inferredValue(containerType("optional", result.type)).type;
    result.path += "?";
  } else if (expr.isOptional || isInOptional) {
    result.type = inferredValue(namedType("optional")).type;
  }
  return result;
}

Checked checkLogic(const Expr& expr, const Environment& environment) {
  const bool isOr = expr.form == Form::Or;
  const Operand left = checkCondition(expr.operands[0], environment);
  const Paths& guards = isOr ? left.checked.ifFalse.guards : left.checked.ifTrue.guards;
  const Operand right = checkCondition(expr.operands[1], assuming(environment, guards));
  return combineConditions(left.checked, right.checked, isOr);
}

bool isNullOrEmptyList(const Operand& operand) {
  return operand.type().isNullLiteral() || (operand.expr.form == Form::List && operand.expr.operands.empty());
}

Checked checkConditional(const Expr& expr, const Environment& environment) {
  const Checked condition = checkCondition(expr.operands[0], environment).checked;
  const Operand yes = checkOperand(expr.operands[1], assuming(environment, condition.ifTrue.guards));
  const Operand no = checkOperand(expr.operands[2], assuming(environment, condition.ifFalse.guards));
  Checked result = inferredValue(commonType(yes.type(), no.type()));
  if (!yes.type().isOpen() && !no.type().isOpen() && yes.type().name != no.type().name) {
    result.type.name = Type::kMixed;
    result.type.nullness = std::max(yes.type().nullness, no.type().nullness);
    result.type.conflict = yes.type().conflict ? yes.type().conflict : no.type().conflict;
    if (!result.type.conflict) {
      result.type.conflict = std::make_shared<SyntaxError>(SyntaxError{
          expr.span,
          fmt::format("the branches have different types: {} and {}", yes.type().text(), no.type().text())});
    }
  }
  result.dependOn(condition);
  result.inherit(yes.checked, condition.ifTrue.guards);
  result.inherit(no.checked, condition.ifFalse.guards);
  if (isNullOrEmptyList(yes) || isNullOrEmptyList(no)) {
    result.ifPresent = isNullOrEmptyList(no) ? condition.ifTrue.guards : condition.ifFalse.guards;
    addAll(result.ifPresent, isNullOrEmptyList(no) ? yes.checked.ifPresent : no.checked.ifPresent);
  }
  return result;
}

Checked checkCollection(const Expr& expr, const Environment& environment) {
  Checked result;
  Type element = namedType(Type::kNothing);
  for (const Expr& item : expr.operands) {
    const Operand operand = checkOperand(item, environment);
    const Type& type = operand.type();
    if (item.isOptionalElement && !type.is("optional") && !type.isOpen())
      environment.report({item.span, "expected an optional, found " + type.text()});
    result.dependOn(operand.checked);
    element = commonType(element, item.isOptionalElement ? type.item() : type);
  }
  result.type = expr.form == Form::Map ? namedType("map") : containerType("list", std::move(element));
  result.type.isInferred = true;
  return result;
}

// Checks a macro that binds one or two variables: a loop, `optMap`, `optFlatMap` or `cel.bind`.
class MacroChecker {
 public:
  MacroChecker(const Expr& macro, const Environment& environment)
      : macro_(macro), inner_(environment), range_(checkOperand(macro.operands[0], environment)) {}

  Checked run() {
    if (macro_.name == "bind") return checkBind();
    bindVariables();
    if (macro_.operands.size() > 2) checkPredicate(macro_.operands[1]);
    const std::string& name = macro_.name;
    if (name == "filter" || name == "all" || name.starts_with("exists")) {
      checkPredicate(macro_.operands.back());
      result_.type = name == "filter" ? filtered() : typeOfValue(Value::boolean(true));
      if (name == "exists") result_.ifTrue.guards = guards_;
    } else {
      const Operand body = checkOperand(macro_.operands.back(), inner_);
      result_.inherit(body.checked, guards_);
      result_.type = transformed(body);
    }
    if (result_.type.is("list")) result_.ifPresent = guards_;
    return std::move(result_);
  }

 private:
  Checked checkBind() {
    inner_.define(macro_.variables.front(), range_.checked);
    return checkOperand(macro_.operands.back(), inner_).checked;
  }

  void bindVariables() {
    const Type& range = range_.type();
    const bool needsOptional = macro_.name.starts_with("opt");
    const bool fits = needsOptional ? range.is("optional")
                                    : range.is("list") || (range.is("map") && macro_.name != "sortBy");
    if (!fits && !range.isOpen() && !range.is(Type::kMixed)) {
      inner_.report({macro_.span, fmt::format("{}() needs {}, found {}", macro_.name,
                                              needsOptional ? "an optional" : "a list", range.text())});
    }
    result_.dependOn(range_.checked);
    requireValue(result_, range_, inner_);
    if (macro_.variables.size() > 1)
      inner_.declare(macro_.variables.front(), range.is("list") ? typeOfValue(Value::integer(0)) : Type());
    inner_.declare(macro_.variables.back(), range.item());
    guards_ = range_.checked.ifPresent;
    inner_.assume(guards_);
  }

  // Narrows the item for what follows the predicate.
  void checkPredicate(const Expr& predicate) {
    const Checked condition = checkCondition(predicate, inner_).checked;
    result_.inherit(condition, guards_);
    addAll(guards_, condition.ifTrue.guards);
    inner_.assume(guards_);
    Checked item = *inner_.find(macro_.variables.back());
    item.type = narrowed(item.type, item.path, guards_);
    inner_.define(macro_.variables.back(), std::move(item));
  }

  Type filtered() const { return containerType("list", inner_.find(macro_.variables.back())->type); }

  Type transformed(const Operand& body) const {
    const std::string& name = macro_.name;
    const Type& type = body.type();
    if (name == "map" || name == "transformList") return containerType("list", type);
    if (name == "optMap") return inferredValue(containerType("optional", type)).type;
    const bool fits = name == "sortBy"              ? isOrdered(type)
                      : name == "optFlatMap"        ? type.is("optional")
                      : name == "transformMapEntry" ? type.is("map")
                                                    : true;
    if (!fits && !type.isOpen())
      inner_.report({body.expr.span, fmt::format("{}() cannot use {} here", name, type.text())});
    return name == "sortBy" ? filtered() : inferredValue(name == "optFlatMap" ? type : namedType("map")).type;
  }

  const Expr& macro_;
  Environment inner_;
  Operand range_;
  Paths guards_;  // These hold for each item that has come this far.
  Checked result_;
};

Checked checkForm(const Expr& expr, const Environment& environment) {
  if (!expr.dottedName.empty()) {
    if (const Checked* variable = environment.find(expr.dottedName))
      return useOfVariable(*variable, environment);
    if (!typeNamed(expr.dottedName).isNull()) return inferredValue(namedType("type"));
    requireVariable(expr, environment);
  }
  switch (expr.form) {
    case Form::Literal:
    case Form::Name: return checkLiteral(expr);
    case Form::Select:
    case Form::Has:
    case Form::Index: return checkAccess(expr, environment);
    case Form::List:
    case Form::Map: return checkCollection(expr, environment);
    case Form::And:
    case Form::Or: return checkLogic(expr, environment);
    case Form::Conditional: return checkConditional(expr, environment);
    case Form::Macro: return MacroChecker(expr, environment).run();
    case Form::Call: break;
  }
  std::vector<Operand> operands;
  operands.reserve(expr.operands.size());
  for (const Expr& operand : expr.operands) operands.push_back(checkOperand(operand, environment));
  return checkCall(expr, operands, environment);
}

Operand checkOperand(const Expr& expr, const Environment& environment) {
  Checked result = checkForm(expr, environment);
  if (result.path.empty() || result.path.size() > kLongestPath) result.path = environment.newPath();
  if (result.type.nullness == Nullness::Possible && environment.guards().contains(result.path))
    result.type.nullness = Nullness::Guarded;
  environment.charge(result.weight());
  if (!environment.isWithinBudget()) {
    Checked bare = inferredValue({});
    bare.path = std::move(result.path);
    return {expr, std::move(bare)};
  }
  return {expr, std::move(result)};
}

}  // namespace

Checked checkExpression(const Expr& expr, const Environment& environment, Use use) {
  if (use == Use::Condition) return checkCondition(expr, environment).checked;
  if (use == Use::Proof) return asProof(checkCondition(expr, environment).checked);
  Operand operand = checkOperand(expr, environment);
  if (use == Use::List) {
    const Type& type = operand.type();
    if (!type.is("list") && !type.isOpen() && !type.is(Type::kMixed))
      environment.report({expr.span, "expected a list, found " + type.text()});
    requireValue(operand.checked, operand, environment);
  }
  return std::move(operand.checked);
}

void reportNullUses(const Checked& checked, const Environment& environment) {
  if (!environment.isWithinBudget()) return;
  for (const auto& [key, error] : checked.nullUses) {
    if (!environment.guards().contains(key.first)) environment.report(error);
  }
}

}  // namespace etcdlint::cel
