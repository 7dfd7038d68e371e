#include "cel/operand_checks.h"

#include <fmt/core.h>

#include <algorithm>

namespace etcdlint::cel {

Checked inferredValue(Type type) {
  Checked result;
  result.type = std::move(type);
  result.type.isInferred = true;
  return result;
}

std::string stepOfCall(const std::string& name, const std::vector<Operand>& operands) {
  std::string step = "." + name + "(";
  for (size_t i = 1; i < operands.size(); ++i) step += operands[i].checked.path + ",";
  return step + ")";
}

void rejectName(const SyntaxError& error, const Type& owner, const Environment& environment) {
  if (!owner.isInferred) throw SyntaxError(error);
  environment.report(error);
}

const RecordType* recordTypeOf(const Type& type, const Environment& environment) {
  const Schema& schema = environment.host().schema;
  const auto found = std::ranges::find(schema, type.name, &RecordType::name);
  return found == schema.end() ? nullptr : *found;
}

void requireOneType(const Operand& operand, const Environment& environment) {
  if (operand.type().conflict) environment.report(*operand.type().conflict);
}

void requireValue(Checked& user, const Operand& operand, const Environment& environment) {
  requireOneType(operand, environment);
  if (operand.type().nullness != Nullness::Possible) return;
  const Expr& expr = operand.expr;
  const std::string name = !expr.dottedName.empty()    ? "'" + expr.dottedName + "'"
                           : expr.form == Form::Select ? "'" + expr.name + "'"
                           : expr.form == Form::Call   ? "the result of " + expr.name + "()"
                                                       : "this value";
  const std::string path = operand.checked.path;
  user.nullUses.try_emplace({path, false},
                            SyntaxError{expr.span, name + " may be null; test it with '!= null' first"});
  user.ifTrue.used.insert(path);
  user.ifFalse.used.insert(path);
}

void requireCondition(Operand& operand, const Environment& environment) {
  const Type& type = operand.type();
  if (!type.is("bool") && !type.isOpen() && !type.is(Type::kMixed))
    environment.report({operand.expr.span, "expected a bool, found " + type.text()});
  requireValue(operand.checked, operand, environment);
}

void requireKnownWords(const Type& given, const Type& expected, bool isEachNeeded,
                       const Environment& environment) {
  if (!expected.vocabulary) return;
  const auto isKnown = [&expected](const Value& word) {
    return expected.vocabulary->words.contains(word.str());
  };
  if (!isEachNeeded && std::ranges::any_of(given.literals, isKnown)) return;
  for (const Value& word : given.literals) {
    if (!isKnown(word) && environment.wantsMoreErrors())
      environment.report({word.span(), expected.vocabulary->complaintAbout(word.str())});
  }
}

}  // namespace etcdlint::cel
