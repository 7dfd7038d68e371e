#include "cel/call_checks.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/strings.h"
#include "cel/overloads.h"
#include "cel/parser.h"

namespace etcdlint::cel {
namespace {

class CallChecker {
 public:
  CallChecker(const Expr& call, std::vector<Operand>& operands, const Environment& environment)
      : call_(call), operands_(operands), environment_(environment) {}

  Checked run() {
    if (!call_.isMemberCall && hostFunction() != nullptr) return checkHostCall();
    for (const Operand& operand : operands_) result_.dependOn(operand.checked);
    if (!operands_.empty()) result_.path = operands_[0].checked.path + stepOfCall(call_.name, operands_);
    if (const Field* method = methodOf(call_.isMemberCall ? recordTypeOf(first(), environment_) : nullptr)) {
      checkMethod(*method);
    } else if (call_.isMemberCall && first().isOpen() && isMethodOfAnyRecord()) {
      result_.type.isInferred = true;
    } else if (call_.function != nullptr && hasOverloadOfThisShape(*call_.function)) {
      checkOverloads(*call_.function);
      addOperatorFacts();
    } else {
      rejectCall();
    }
    return std::move(result_);
  }

 private:
  const Type& first() const { return operands_.front().type(); }

  const Function* hostFunction() const {
    const auto& functions = environment_.host().functions.functions;
    const auto found = functions.find(call_.name);
    return found == functions.end() ? nullptr : &found->second;
  }

  const Field* methodOf(const RecordType* record) const {
    const Field* field = record != nullptr ? record->find(call_.name) : nullptr;
    return field != nullptr && field->isMethod() ? field : nullptr;
  }

  bool isMethodOfAnyRecord() const {
    return std::ranges::any_of(environment_.host().schema,
                               [this](const RecordType* record) { return methodOf(record) != nullptr; });
  }

  bool hasOverloadOfThisShape(const Function& function) const {
    return std::ranges::any_of(function.overloads, [this](const Overload& overload) {
      return overload.isMember == call_.isMemberCall && overload.parameters.size() == operands_.size();
    });
  }

  static std::string usageOf(const Function& function) {
    std::vector<std::string> signatures;
    signatures.reserve(function.overloads.size());
    for (const Overload& overload : function.overloads) signatures.push_back(overload.signature);
    return join(signatures, " or ");
  }

  void checkMethod(const Field& method) {
    const VocabularyPtr& flags = environment_.host().flags;
    const Type parameter = parseType(method.parameter, flags, first().groups);
    requireValue(result_, operands_[0], environment_);
    result_.type = parseType(method.type, flags, first().groups);
    result_.type.isInferred = first().isInferred;
    narrowField(result_.type, first(), stepOfCall(call_.name, operands_));
    const std::string usage =
        fmt::format("{}.{}() takes one {}", first().name, method.name, parameter.text());
    if (operands_.size() != 2) {
      environment_.report({call_.span, usage});
      return;
    }
    if (parameter.is(Type::kDyn)) return;
    const Operand& argument = operands_[1];
    const Type& given = argument.type();
    if (parameter.nullness == Nullness::Never) requireValue(result_, argument, environment_);
    if (!given.isOpen() && !given.is(Type::kMixed) &&
        (given.name != parameter.name || !canBeEqual(given, parameter)))
      environment_.report({argument.expr.span, usage + ", found " + given.text()});
    requireKnownWords(given, parameter, true, environment_);
  }

  // Checks a function that is not in the library. isTrue(), shown() and present() keep their argument's
  // guards.
  Checked checkHostCall() {
    const bool isShown = call_.name == "shown";
    if (operands_.size() == 1 && (call_.name == "isTrue" || (isShown && first().is("bool")))) {
      requireCondition(operands_[0], environment_);
      Checked proof = asProof(operands_[0].checked);
      if (isShown) proof.inherit(operands_[0].checked);
      return proof;
    }
    for (const Operand& operand : operands_) result_.dependOn(operand.checked);
    checkOverloads(*hostFunction());
    if (operands_.size() == 1 && (isShown || call_.name == "present") && first().is("list")) {
      result_.type.isInferred = first().isInferred;
      result_.ifPresent = operands_[0].checked.ifPresent;
    }
    return std::move(result_);
  }

  void checkOverloads(const Function& function) {
    std::vector<Type> types;
    types.reserve(operands_.size());
    for (const Operand& operand : operands_) types.push_back(operand.type());
    const std::optional<Resolution> resolution = resolve(function, call_.isMemberCall, types);
    if (resolution) {
      result_.type = resolution->result;
      for (size_t i = 0; i < operands_.size(); ++i) {
        if (!resolution->acceptsNull[i]) requireValue(result_, operands_[i], environment_);
      }
    } else {
      environment_.report({call_.span, mismatch(function)});
    }
    result_.type.isInferred = true;
  }

  std::string mismatch(const Function& function) const {
    std::vector<std::string> types;
    types.reserve(operands_.size());
    for (const Operand& operand : operands_) types.push_back(operand.type().text());
    if (call_.name == "==" || call_.name == "!=")
      return fmt::format("'{}' compares {} with {}, which are never equal", call_.name, types[0], types[1]);
    const bool isOperator = call_.name == "in" || !isLetter(call_.name.front());
    return fmt::format("'{}' does not apply to ({}){}", call_.name, join(types, ", "),
                       isOperator ? "" : "; use " + usageOf(function));
  }

  void addOperatorFacts() {
    if (call_.isMemberCall) return;
    if (call_.name == "!") {
      result_.ifTrue = operands_[0].checked.ifFalse;
      result_.ifFalse = operands_[0].checked.ifTrue;
      requireValue(result_, operands_[0], environment_);
    } else if (call_.name == "==" || call_.name == "!=") {
      checkEquality(operands_[0], operands_[1]);
      checkEquality(operands_[1], operands_[0]);
      if (call_.name == "!=") std::swap(result_.ifTrue, result_.ifFalse);
    } else if (call_.name == "in" && operands_[1].type().is("list")) {
      const Type item = operands_[1].type().item();
      requireKnownWords(item, first(), operands_[1].expr.form == Form::List, environment_);
      requireKnownWords(first(), item, false, environment_);
      if (excludesNull(item)) result_.ifTrue.guards.insert(operands_[0].checked.path);
    }
  }

  static bool excludesNull(const Type& type) { return !type.isOpen() && type.nullness != Nullness::Possible; }

  // Checks `value == other` from the side of `value`.
  void checkEquality(const Operand& value, const Operand& other) {
    const Type& type = value.type();
    if (!other.type().isNullLiteral()) {
      requireOneType(value, environment_);
      requireKnownWords(other.type(), type, false, environment_);
      if (excludesNull(other.type())) result_.ifTrue.guards.insert(value.checked.path);
      return;
    }
    result_.ifFalse.guards.insert(value.checked.path);
    if (!type.is("list")) addAll(result_.ifFalse.guards, value.checked.ifPresent);
    if (type.isOpen() || type.nullness != Nullness::Never) return;
    const std::string name =
        value.expr.dottedName.empty() ? "this " + type.text() : "'" + value.expr.dottedName + "'";
    environment_.report({call_.span, name + " is never null; to test for missing evidence, use known()"});
  }

  void rejectCall() {
    // This is only a type error if another type has the method, and the receiver's type was inferred.
    Type owner;
    owner.isInferred = call_.isMemberCall && first().isInferred && isMethodOfAnyRecord();
    if (!owner.isInferred || environment_.wantsMoreErrors())
      rejectName({call_.span, whyNoSuchCall()}, owner, environment_);
  }

  std::string whyNoSuchCall() const {
    if (call_.function != nullptr) return "wrong arguments; use " + usageOf(*call_.function);
    if (hostFunction() != nullptr)
      return fmt::format("{}() is not a method; call it without a receiver", call_.name);
    if (call_.name == "shown") {
      return "formatVersion 2 has no shown(); use 'unless' for an exception, isTrue(condition) for a "
             "condition, or "
             "present(list) for a list";
    }
    std::vector<std::string> names = macroNames();
    if (std::ranges::count(names, call_.name) > 0) return fmt::format("wrong arguments for {}()", call_.name);
    if (call_.isMemberCall && isMethodOfAnyRecord())
      return fmt::format("{} has no function '{}'", first().text(), call_.name);
    for (const RecordType* record : environment_.host().schema) {
      if (!call_.isMemberCall || (!first().isOpen() && !first().is(record->name))) continue;
      for (const Field& field : record->fields) {
        if (field.isMethod()) names.emplace_back(field.name);
      }
    }
    for (const Library* functions : {&environment_.host().functions, &library()}) {
      for (const auto& [name, function] : functions->functions) names.push_back(name);
    }
    return fmt::format("unknown function '{}'{}", call_.name, didYouMean(call_.name, names));
  }

  const Expr& call_;
  std::vector<Operand>& operands_;
  const Environment& environment_;
  Checked result_;
};

}  // namespace

Checked checkCall(const Expr& call, std::vector<Operand>& operands, const Environment& environment) {
  return CallChecker(call, operands, environment).run();
}

}  // namespace etcdlint::cel
