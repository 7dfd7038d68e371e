#include "cel/compose.h"

#include "base/strings.h"
#include "cel/functions.h"
#include "value/print.h"

namespace etcdlint::cel {
namespace {

Expr emptyNode(Form form, std::string_view name, const Span& span) {
  Expr expr;
  expr.form = form;
  expr.name = name;
  expr.span = span;
  return expr;
}

Value joinAsProse(const Arguments& a) {
  a.budget.spendOnWhole(a[0]);
  std::string text;
  for (const Value& part : a[0].items()) text += toProse(part, Secrets::Masked);
  return Value::string(trim(text));
}

// This function is not in the library, so an expression cannot call it by name.
const Function& interpolate() {
  static const Library own = [] {
    Library functions;
    functions.add("interpolate(list) -> string", joinAsProse, Lists::AsIs);
    return functions;
  }();
  return own.functions.begin()->second;
}

}  // namespace

Expr ifProven(Expr condition, Expr result, Expr otherwise) {
  Expr proof = emptyNode(Form::Call, "isTrue", condition.span);
  proof.operands.push_back(std::move(condition));
  Expr choice = emptyNode(Form::Conditional, "", result.span);
  choice.operands.push_back(std::move(proof));
  choice.operands.push_back(std::move(result));
  choice.operands.push_back(std::move(otherwise));
  return choice;
}

Expr interpolation(const std::vector<std::string>& literals, std::vector<Expr> holes, const Span& span) {
  Expr parts = emptyNode(Form::List, "", {});
  for (size_t i = 0; i < literals.size(); ++i) {
    parts.operands.emplace_back().literal = Value::string(literals[i]);
    if (i < holes.size()) parts.operands.push_back(std::move(holes[i]));
  }
  Expr text = emptyNode(Form::Call, "interpolate", span);
  text.function = &interpolate();
  text.operands.push_back(std::move(parts));
  return text;
}

}  // namespace etcdlint::cel
