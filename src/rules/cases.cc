#include "rules/cases.h"

#include "cel/compose.h"
#include "rules/strict_map.h"

namespace etcdlint {
namespace {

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
  const auto compose = [text, span] {
    std::vector<cel::Expr> holes;
    holes.reserve(text.holes.size());
    for (const Expression& hole : text.holes) holes.push_back(hole.tree.get());
    return cel::interpolation(text.literals, std::move(holes), span);
  };
  return {Lazy<cel::Expr>(compose), span};
}

}  // namespace

TextCases readTextCases(const Value& value, bool needsDefault, ExpressionReader reader) {
  if (reader.formatVersion() == 1 || !value.is(Kind::List))
    return {{std::nullopt, reader.readTemplate(value)}};
  TextCases cases;
  for (const StrictMap& map : casesIn(value, {"when", "text"}, needsDefault)) {
    ExpressionReader chosen = reader;
    std::optional<Expression> when;
    if (map.has("when")) {
      when = reader.parse(map.required("when"));
      chosen.assume(*when, cel::Use::Proof, true);
      reader.assume(*when, cel::Use::Proof, false);
    }
    cases.push_back({std::move(when), chosen.readTemplate(map.required("text"))});
  }
  return cases;
}

Expression parseValueCases(const Value& value, const ExpressionReader& reader) {
  const Value list = StrictMap(value, "a variable", {"cases"}).required("cases");
  std::vector<Expression> conditions;
  std::vector<Expression> results;
  for (const StrictMap& map : casesIn(list, {"when", "value", "text"}, true)) {
    if (map.has("when")) conditions.push_back(reader.parse(map.required("when")));
    const Value result = map.required(map.has("text") ? "text" : "value");
    if (map.has("text") && map.has("value"))
      throw SyntaxError{result.span(), "a case has either 'value' or 'text', not both"};
    results.push_back(map.has("text") ? expressionOf(reader.parseTemplate(result), result.span())
                                      : reader.parse(result));
  }
  const auto compose = [conditions, results] {
    cel::Expr tree = results.back().tree.get();
    for (size_t i = conditions.size(); i-- > 0;)
      tree = cel::ifProven(conditions[i].tree.get(), results[i].tree.get(), std::move(tree));
    return tree;
  };
  return {Lazy<cel::Expr>(compose), list.span()};
}

}  // namespace etcdlint
