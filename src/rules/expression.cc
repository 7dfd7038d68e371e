#include "rules/expression.h"

#include <algorithm>

#include "base/strings.h"
#include "cel/compose.h"
#include "cel/parser.h"
#include "distribution/missing.h"
#include "model/cluster.h"
#include "read/document/objects.h"
#include "rules/strict_map.h"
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

// Returns the items of a list of cases, after checking that only the last one lacks a `when`.
std::vector<StrictMap> casesIn(const Value& list, const std::vector<std::string>& keys, bool needsDefault) {
  constexpr size_t kMostCases = 50;
  if (list.items().empty() || list.items().size() > kMostCases)
    throw SyntaxError{list.span(), "expected a list of 1 to " + std::to_string(kMostCases) + " cases"};
  std::vector<StrictMap> cases;
  for (const Value& item : list.items()) {
    const bool hasWhen = cases.emplace_back(item, "a case", keys).has("when");
    const bool isLast = cases.size() == list.items().size();
    if (!hasWhen && !isLast) throw SyntaxError{item.span(), "only the last case may have no 'when'"};
    if (hasWhen && isLast && needsDefault)
      throw SyntaxError{item.span(), "the last case is the default, so it must have no 'when'"};
  }
  return cases;
}

Expression expressionOf(const TextTemplate& text, const Span& span) {
  const auto compose = [text] {
    std::vector<cel::Expr> holes;
    holes.reserve(text.holes.size());
    for (const Expression& hole : text.holes) holes.push_back(hole.tree.get());
    return cel::interpolation(text.literals, std::move(holes));
  };
  return {Lazy<cel::Expr>(compose), "string", span};
}

}  // namespace

ExpressionReader::ExpressionReader(std::vector<Collection>& collections, Reading reading,
                                   int64_t formatVersion)
    : collections_(&collections), reading_(reading), formatVersion_(formatVersion) {
  if (reading == Reading::Quick) return;
  declarations_ = {{{"cluster", "Cluster"}, {"now", "timestamp"}, {"target", "Target"}},
                   {"objects", "isTrue", "known", "present", "formatBytes"},
                   modelSchema()};
  if (formatVersion == 1) declarations_.functions.emplace_back("shown");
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

TextCases ExpressionReader::readTextCases(const Value& value, bool needsDefault) const {
  if (formatVersion_ == 1 || !value.is(Kind::List)) return {{std::nullopt, readTemplate(value)}};
  TextCases cases;
  for (const StrictMap& map : casesIn(value, {"when", "text"}, needsDefault)) {
    TextCase& added = cases.emplace_back();
    if (map.has("when")) added.when = read(map.required("when"));
    added.text = readTemplate(map.required("text"));
  }
  return cases;
}

Expression ExpressionReader::readValueCases(const Value& value) const {
  const Value list = StrictMap(value, "a variable", {"cases"}).required("cases");
  std::vector<Expression> conditions;
  std::vector<Expression> results;
  for (const StrictMap& map : casesIn(list, {"when", "value", "text"}, true)) {
    if (map.has("when")) conditions.push_back(read(map.required("when")));
    if (map.has("text") && map.has("value"))
      throw SyntaxError{map.required("text").span(), "a case has either 'value' or 'text', not both"};
    results.push_back(map.has("text")
                          ? expressionOf(readTemplate(map.required("text")), map.required("text").span())
                          : read(map.required("value")));
  }
  const auto compose = [conditions, results] {
    cel::Expr tree = results.back().tree.get();
    for (size_t i = conditions.size(); i-- > 0;)
      tree = cel::ifProven(conditions[i].tree.get(), results[i].tree.get(), std::move(tree));
    return tree;
  };
  Expression expression{Lazy<cel::Expr>(compose), "", list.span()};
  if (reading_ == Reading::Full) expression.type = cel::checkNames(expression.tree.get(), declarations_);
  return expression;
}

std::optional<Collection> collectionOf(const Values& arguments) {
  if (arguments.size() < 2 || arguments.size() > 3 || !std::ranges::all_of(arguments, &Value::isString))
    return std::nullopt;
  const std::string& kind = arguments[1].str();
  return Collection{groupOf(arguments[0].str()), kind, arguments.size() > 2 ? arguments[2].str() : "", "",
                    missing::objectsOfKind(kind)};
}

}  // namespace etcdlint
