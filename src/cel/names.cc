#include "cel/names.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/strings.h"
#include "cel/functions.h"
#include "cel/parser.h"

namespace etcdlint::cel {
namespace {

constexpr const char* kAny = "dyn";

std::string listOf(const std::string& type) { return "list<" + type + ">"; }

std::string typeOf(const Field& field) {
  const DeclaredType type(field.type);
  return type.element.empty() ? std::string(type.name) : listOf(std::string(DeclaredType(type.element).name));
}

class NameChecker {
 public:
  explicit NameChecker(Declarations declarations) : declared_(std::move(declarations)) {}

  // An optional has the type of its content, since selection passes through it.
  std::string check(const Expr& expr) {
    if (const auto found = declared_.variables.find(expr.dottedName); found != declared_.variables.end()) {
      return found->second;
    }
    if (!typeNamed(expr.dottedName).isNull()) return kAny;
    if (!expr.dottedName.empty()) requireRoot(expr);
    if (expr.form == Form::Macro) return checkMacro(expr);

    std::vector<std::string> types;
    types.reserve(expr.operands.size());
    for (const Expr& operand : expr.operands) types.push_back(check(operand));
    switch (expr.form) {
      case Form::Select: return fieldType(expr, types[0]);
      case Form::Has: fieldType(expr, types[0]); return "bool";
      case Form::Index: return elementType(types[0]);
      case Form::Call: return checkCall(expr, types);
      case Form::Conditional: return commonType(expr, types, 1);
      case Form::List: return listOf(commonType(expr, types, 0));
      default: return kAny;
    }
  }

 private:
  static std::string commonType(const Expr& expr, const std::vector<std::string>& types, size_t first) {
    std::string common;
    for (size_t i = first; i < types.size(); ++i) {
      const Expr& operand = expr.operands[i];
      const bool fitsAny = (operand.form == Form::Literal && operand.literal.isNull()) ||
                           (operand.form == Form::List && operand.operands.empty());
      if (!fitsAny) common = common.empty() || common == types[i] ? types[i] : kAny;
    }
    return common.empty() ? kAny : common;
  }

  // Some leading part of a dotted name must be a variable.
  void requireRoot(const Expr& expr) const {
    const Expr* root = &expr;
    const Expr* second = &expr;
    for (; root->form == Form::Select; root = root->operands.data()) {
      second = root;
      if (declared_.variables.contains(root->operands[0].dottedName)) return;
    }
    std::vector<std::string> names;
    names.reserve(declared_.variables.size());
    for (const auto& [name, type] : declared_.variables) names.push_back(name);
    const bool isGroup =
        std::ranges::any_of(names, [&](const auto& name) { return name.starts_with(root->name + "."); });
    const Expr& misspelt = isGroup ? *second : *root;
    const std::string hint = didYouMean(misspelt.dottedName, names);
    throw SyntaxError{misspelt.span,
                      fmt::format("unknown variable '{}'{}", misspelt.dottedName,
                                  hint.empty() ? didYouMean(second->dottedName, names) : hint)};
  }

  const RecordType* recordType(const std::string& type) const {
    const auto found = std::ranges::find(declared_.schema, type, &RecordType::name);
    return found == declared_.schema.end() ? nullptr : *found;
  }

  std::string fieldType(const Expr& expr, const std::string& ownerType) const {
    const RecordType* owner = recordType(ownerType);
    if (owner == nullptr) {
      if (ownerType == kAny || ownerType == "map") return kAny;
      throw SyntaxError{expr.span, fmt::format("{} has no field '{}'", ownerType, expr.name)};
    }
    const Field* field = owner->find(expr.name);
    if (field == nullptr) {
      throw SyntaxError{expr.span, fmt::format("{} has no field '{}'{}", owner->name, expr.name,
                                               didYouMean(expr.name, owner->fieldNames()))};
    }
    if (field->isMethod()) {
      throw SyntaxError{expr.span,
                        fmt::format("'{0}' is a function: write {0}({1})", expr.name, field->parameter)};
    }
    return typeOf(*field);
  }

  std::string checkCall(const Expr& expr, const std::vector<std::string>& types) const {
    std::vector<std::string> names = declared_.functions;
    if (!expr.isMemberCall && expr.name == "shown" && std::ranges::count(names, expr.name) == 0) {
      throw SyntaxError{expr.span,
                        "formatVersion 2 has no shown(); use 'unless' for an exception, isTrue(condition) "
                        "for a condition, or present(list) for a list"};
    }
    if (!expr.isMemberCall && (expr.name == "shown" || expr.name == "present") && types.size() == 1)
      return types[0];
    if (!expr.isMemberCall && std::ranges::count(names, expr.name) > 0) return kAny;
    for (const RecordType* type : declared_.schema) {
      if (!expr.isMemberCall || (types[0] != kAny && types[0] != type->name)) continue;
      for (const Field& field : type->fields) {
        if (!field.isMethod()) continue;
        if (field.name == expr.name) return types[0] == kAny ? kAny : typeOf(field);
        names.emplace_back(field.name);
      }
    }
    if (expr.function != nullptr) return checkLibraryCall(expr, types);
    for (const std::string& macro : macroNames()) {
      if (macro == expr.name) throw SyntaxError{expr.span, fmt::format("wrong arguments for {}()", macro)};
      names.push_back(macro);
    }
    if (std::ranges::count(declared_.functions, expr.name) > 0)
      throw SyntaxError{expr.span, fmt::format("{}() stands by itself, not after a dot", expr.name)};
    for (const auto& [name, function] : library().functions) names.push_back(name);
    throw SyntaxError{expr.span,
                      fmt::format("unknown function '{}'{}", expr.name, didYouMean(expr.name, names))};
  }

  static std::string checkLibraryCall(const Expr& expr, const std::vector<std::string>& types) {
    std::vector<std::string> signatures;
    for (const Overload& overload : expr.function->overloads) {
      signatures.push_back(overload.signature);
      if (overload.isMember != expr.isMemberCall || overload.parameterTypes.size() != types.size()) continue;
      const bool keepsItems = expr.name == "distinct" || expr.name == "slice" || expr.name == "reverse" ||
                              expr.name == "value" || (expr.name == "+" && types[0] == types[1]);
      if (expr.name == "first" || expr.name == "last" || expr.name == "flatten") return elementType(types[0]);
      return keepsItems ? types[0] : kAny;
    }
    throw SyntaxError{expr.span, fmt::format("wrong arguments; use {}", join(signatures, " or "))};
  }

  std::string checkMacro(const Expr& expr) {
    const std::string range = check(expr.operands[0]);
    const bool isLoop = expr.name != "bind" && !expr.name.starts_with("opt");
    const std::map<std::string, std::string> outer = declared_.variables;
    declared_.variables[expr.variables.front()] = kAny;
    declared_.variables[expr.variables.back()] = isLoop ? elementType(range) : range;
    std::string body;
    for (size_t i = 1; i < expr.operands.size(); ++i) body = check(expr.operands[i]);
    declared_.variables = outer;
    if (!isLoop) return body;
    if (expr.name == "filter" || expr.name == "sortBy") return listOf(elementType(range));
    return expr.name == "map" || expr.name == "transformList" ? listOf(body) : kAny;
  }

  Declarations declared_;
};

}  // namespace

std::string checkNames(const Expr& expr, const Declarations& declarations) {
  return NameChecker(declarations).check(expr);
}

std::string elementType(const std::string& type) {
  return type.starts_with("list<") ? type.substr(5, type.size() - 6) : kAny;
}

}  // namespace etcdlint::cel
