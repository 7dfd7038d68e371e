#include "rules/expression.h"

#include <algorithm>

#include "base/strings.h"
#include "cel/parser.h"
#include "distribution/missing.h"
#include "model/cluster.h"
#include "read/document/objects.h"
#include "value/print.h"

namespace etcdlint {
namespace {

void findCollections(const cel::Expr& expr, std::vector<Collection>& collections) {
  for (const cel::Expr& operand : expr.operands) findCollections(operand, collections);
  if (expr.form != cel::Form::Call || expr.name != "objects") return;
  Values arguments;
  for (const cel::Expr& operand : expr.operands) arguments.push_back(operand.literal);
  const auto collection = collectionOf(arguments);
  if (!collection) throw SyntaxError{expr.span, kObjectsUsage};
  collections.push_back(*collection);
}

// The "}}" that ends a hole; one inside a string or that closes a map does not.
size_t findHoleEnd(std::string_view text, size_t from) {
  int braces = 0;
  char quote = '\0';
  for (size_t at = from; at < text.size(); ++at) {
    const char c = text[at];
    if (quote != '\0') {
      if (c == '\\') ++at;
      if (c == quote) quote = '\0';
    } else if (c == '"' || c == '\'') {
      quote = c;
    } else if (braces == 0 && text.substr(at).starts_with("}}")) {
      return at;
    } else {
      braces += c == '{' ? 1 : c == '}' ? -1 : 0;
    }
  }
  return std::string_view::npos;
}

TextPtr scalarText(const Value& scalar, std::string_view what) {
  if (scalar.isString()) return textOf(scalar);
  if (scalar.is(Kind::Bool) || scalar.isNumber()) return Text::embedded(toProse(scalar), scalar.span());
  throw SyntaxError{scalar.span(), "expected " + std::string(what) +
                                       "; put it in quotes if it starts with '[' or '{' or holds ': '"};
}

}  // namespace

ExpressionReader::ExpressionReader(std::vector<Collection>& collections, Reading reading)
    : collections_(&collections), reading_(reading) {
  if (reading == Reading::Quick) return;
  declarations_ = {{{"cluster", "Cluster"}, {"now", "timestamp"}, {"target", "Target"}},
                   {"objects", "shown", "formatBytes"},
                   modelSchema()};
}

Expression ExpressionReader::read(const Span& text) const {
  Expression expression{Lazy<cel::Expr>([text] { return cel::parse(text); }), "", text};
  if (reading_ == Reading::Full) expression.type = cel::checkNames(expression.tree.get(), declarations_);
  if (contains(text.bytes(), "objects")) findCollections(expression.tree.get(), *collections_);
  return expression;
}

Expression ExpressionReader::read(const Value& scalar) const {
  const TextPtr text = scalarText(scalar, "a CEL expression");
  return read(spanOf(text));
}

TextTemplate ExpressionReader::readTemplate(const Value& scalar) const {
  const TextPtr text = scalarText(scalar, "text");
  TextTemplate result;
  result.source = text->bytes();
  const std::string_view source = result.source;
  size_t at = 0;
  for (size_t open = source.find("{{"); open != std::string_view::npos; open = source.find("{{", at)) {
    const size_t close = findHoleEnd(source, open + 2);
    if (close == std::string_view::npos)
      throw SyntaxError{spanOf(text, open, open + 2), "this '{{' is not closed"};
    result.literals.emplace_back(source.substr(at, open - at));
    result.holes.push_back(read(spanOf(text, open + 2, close)));
    at = close + 2;
  }
  result.literals.emplace_back(source.substr(at));
  return result;
}

std::optional<Collection> collectionOf(const Values& arguments) {
  if (arguments.size() < 2 || arguments.size() > 3 || !std::ranges::all_of(arguments, &Value::isString))
    return std::nullopt;
  const std::string& kind = arguments[1].str();
  return Collection{groupOf(arguments[0].str()), kind, arguments.size() > 2 ? arguments[2].str() : "", "",
                    missing::objectsOfKind(kind)};
}

}  // namespace etcdlint
