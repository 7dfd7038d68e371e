#include "rules/expression.h"

#include <algorithm>

#include "base/strings.h"
#include "cel/parser.h"
#include "distribution/flag_table.h"
#include "distribution/missing.h"
#include "model/cluster.h"
#include "read/document/objects.h"
#include "value/print.h"

namespace etcdlint {
namespace {

void findCollections(const cel::Expr& expr, std::vector<Collection>& collections) {
  for (const cel::Expr& operand : expr.operands) findCollections(operand, collections);
  if (expr.form != cel::Form::Call || expr.name != "objects" || expr.isMemberCall) return;
  Values arguments;
  for (const cel::Expr& operand : expr.operands) arguments.push_back(operand.literal);
  const auto collection = collectionOf(arguments);
  if (!collection) throw SyntaxError{expr.span, kObjectsUsage};
  collections.push_back(*collection);
}

// Returns the position of the "}}" that ends a hole, or npos. Braces inside a string or a map do not count.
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
                                       "; put it in quotes if it starts with '[' or '{' or contains ': '"};
}

// Declares what GlobalScope and the evaluator add to the library.
cel::Host makeHost(int64_t formatVersion) {
  auto flags = std::make_shared<cel::Vocabulary>();
  flags->of = cel::Vocabulary::Of::Flags;
  for (const std::string_view name : flagsOfAllReleases()) flags->words.emplace(name);
  cel::Host host{modelSchema(), {}, std::move(flags)};
  for (const char* signature : {"objects(string, string) -> list", "objects(string, string, string) -> list",
                                "formatBytes(int) -> string", "isTrue(bool) -> bool", "known(dyn) -> bool",
                                "present(list<T>) -> list<T>"})
    host.functions.add(signature, {});
  if (formatVersion == 1) {
    host.functions.add("shown(bool) -> bool", {});
    host.functions.add("shown(list<T>) -> list<T>", {});
  }
  return host;
}

const cel::Host& hostOf(int64_t formatVersion) {
  static const cel::Host first = makeHost(1);
  static const cel::Host newest = makeHost(kRuleFormatVersion);
  return formatVersion == 1 ? first : newest;
}

}  // namespace

ExpressionReader::ExpressionReader(std::vector<Collection>& collections, Reading reading,
                                   int64_t formatVersion)
    : collections_(&collections), formatVersion_(formatVersion) {
  if (reading == Reading::Quick) return;
  environment_.emplace(hostOf(formatVersion));
  declare("cluster", "Cluster");
  declare("now", "timestamp");
  declare("target", "Target");
}

std::vector<SyntaxError> ExpressionReader::typeErrors() const {
  return environment_ ? environment_->errors() : std::vector<SyntaxError>();
}

void ExpressionReader::declare(const std::string& name, std::string_view type) {
  declare(name, cel::parseType(type));
}

void ExpressionReader::declare(const std::string& name, cel::Type type) {
  if (environment_) environment_->declare(name, std::move(type));
}

bool ExpressionReader::isDeclared(const std::string& name) const {
  return environment_ && environment_->find(name) != nullptr;
}

Expression ExpressionReader::parse(const Span& text) const {
  Expression expression{Lazy<cel::Expr>([text] { return cel::parse(text); }), text};
  if (contains(text.bytes(), "objects")) findCollections(expression.tree.get(), *collections_);
  return expression;
}

Expression ExpressionReader::parse(const Value& scalar) const {
  return parse(spanOf(scalarText(scalar, "a CEL expression")));
}

void ExpressionReader::check(const Expression& expression, cel::Use use) const {
  if (environment_)
    cel::reportNullUses(cel::checkExpression(expression.tree.get(), *environment_, use), *environment_);
}

Expression ExpressionReader::read(const Span& text) const {
  Expression expression = parse(text);
  check(expression, cel::Use::Any);
  return expression;
}

Expression ExpressionReader::read(const Value& scalar, cel::Use use) const {
  Expression expression = parse(scalar);
  check(expression, use);
  return expression;
}

void ExpressionReader::defineVariable(const std::string& name, const Expression& value) {
  if (!environment_) return;
  const cel::Checked checked = cel::checkExpression(value.tree.get(), *environment_);
  environment_->define(name, checked);
  environment_->define("variables." + name, checked);
}

std::string ExpressionReader::defineItem(const std::string& name, const Expression& list) {
  if (!environment_) return "";
  const cel::Checked checked = cel::checkExpression(list.tree.get(), *environment_, cel::Use::List);
  cel::reportNullUses(checked, *environment_);
  environment_->assume(checked.ifPresent);
  environment_->declare(name, checked.type.item());
  return checked.type.item().name;
}

void ExpressionReader::assume(const Expression& condition, cel::Use use, bool result) {
  if (!environment_) return;
  const cel::Checked checked = cel::checkExpression(condition.tree.get(), *environment_, use);
  cel::reportNullUses(checked, *environment_);
  environment_->assume(result ? checked.ifTrue.guards : checked.ifFalse.guards);
}

// A false `when` and a proven exception each hide a failure of the other, so they may guard each other.
void ExpressionReader::assume(const Precondition& precondition) {
  if (!environment_) return;
  std::vector<cel::Checked> parts;
  for (const Expression& exception : precondition.unless) {
    parts.push_back(cel::checkExpression(exception.tree.get(), *environment_, cel::Use::Proof));
    environment_->assume(parts.back().ifFalse.guards);
  }
  if (precondition.when) {
    parts.push_back(cel::checkExpression(precondition.when->tree.get(), *environment_, cel::Use::Condition));
    environment_->assume(parts.back().ifTrue.guards);
  }
  for (const cel::Checked& part : parts) cel::reportNullUses(part, *environment_);
}

TextTemplate ExpressionReader::readTemplate(const Value& scalar) const {
  TextTemplate text = parseTemplate(scalar);
  for (const Expression& hole : text.holes) check(hole, cel::Use::Any);
  return text;
}

TextTemplate ExpressionReader::parseTemplate(const Value& scalar) const {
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
    result.holes.push_back(parse(spanOf(text, open + 2, close)));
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
