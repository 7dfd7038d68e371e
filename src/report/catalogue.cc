#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/strings.h"
#include "distribution/distribution.h"
#include "etcdlint/authoring.h"
#include "report/layout.h"
#include "report/safe_text.h"
#include "rules/rule_set.h"
#include "value/print.h"

namespace etcdlint {
namespace {

// Returns every severity that the rule can give in `check`, the most severe first.
std::string severitiesOf(const Rule& rule) {
  std::set<Severity, std::greater<>> severities;
  for (const Check& check : rule.checks)
    severities.insert({check.severity, check.transientSeverity.value_or(check.severity)});
  std::vector<std::string> names;
  names.reserve(severities.size());
  for (const Severity severity : severities) names.emplace_back(nameOf(severity));
  return join(names, ", ");
}

// Returns a hole's text without a cluster: every distribution's advice, or else the hole as it is written.
std::string holeWithoutCluster(const Expression& hole) {
  constexpr std::string_view kAdvice = "cluster.advice.";
  const std::string_view text = trim(hole.span.bytes());
  const bool isAdvice =
      text.starts_with(kAdvice) && std::ranges::all_of(text.substr(kAdvice.size()), isWordCharacter);
  return isAdvice ? adviceForEveryDistribution(text.substr(kAdvice.size()))
                  : "{{" + std::string(hole.span.bytes()) + "}}";
}

std::string textWithoutCluster(const TextTemplate& text) {
  std::string result = text.literals.front();
  for (size_t i = 0; i < text.holes.size(); ++i)
    result += holeWithoutCluster(text.holes[i]) + text.literals[i + 1];
  return result;
}

// Returns the rule's own fix, or else those of its checks.
std::string fixOf(const Rule& rule) {
  if (!rule.fix.empty()) return std::string(trim(textWithoutCluster(rule.fixTemplate)));
  std::vector<std::string> fixes;
  for (const Check& check : rule.checks) {
    for (const TextCase& fix : check.fix) fixes.push_back(textWithoutCluster(fix.text));
  }
  return join(fixes, "\n");
}

// Returns the rule's params as text. A long value is abbreviated, because it is a data table, not a threshold
// to tune.
std::string paramsOf(const Rule& rule) {
  constexpr size_t kLongestPrinted = 80;
  std::vector<std::string> params;
  for (const auto& [name, value] : rule.params.entries()) {
    const std::string text = toProse(value);
    params.push_back(name.str() + ": " + (text.size() > kLongestPrinted ? "(a table)" : text));
  }
  return join(params, "; ");
}

std::string ruleSection(const Rule& rule) {
  std::string text = fmt::format("\n## {}\n\n{}. Severity: {}.\n\n**Why.** {}\n\n**Fix.** {}\n", rule.id,
                                 rule.summary, severitiesOf(rule), rule.why, fixOf(rule));
  std::vector<std::string> links;
  links.reserve(rule.explains.size());
  for (const Value& id : rule.explains) links.push_back(fmt::format("[{0}](#{0})", id.str()));
  if (!links.empty()) text += "\n**Explains** " + join(links, ", ") + ".\n";
  if (!rule.params.entries().empty()) text += "\n**Params** `" + paramsOf(rule) + "`.\n";
  return text;
}

}  // namespace

std::string listRules(const RuleSet& rules, bool asJson) {
  std::vector<TableRow> rows;
  Values objects;
  for (const Rule& rule : rules.loaded().rules) {
    rows.push_back({{rule.id}, {std::string(nameOf(rule.severity))}, {safeLine(rule.summary)}});
    Entries fields;
    for (const auto& [key, text] : {std::pair<const char*, std::string>("id", rule.id),
                                    {"severity", std::string(nameOf(rule.severity))},
                                    {"summary", rule.summary},
                                    {"why", rule.why},
                                    {"fix", fixOf(rule)}}) {
      fields.emplace_back(Value::string(key), Value::string(text));
    }
    fields.emplace_back(Value::string("explains"), Value::list(rule.explains));
    objects.push_back(Value::map(std::move(fields)));
  }
  return asJson ? safeLines(toJson(Value::list(std::move(objects)))) + "\n"
                : layOutTable(rows, "", Painter(false));
}

std::optional<std::string> explainRule(const RuleSet& rules, std::string_view id, Problems& problems) {
  const std::vector<Rule>& all = rules.loaded().rules;
  const auto rule = std::ranges::find(all, id, &Rule::id);
  if (rule == all.end()) {
    const std::string hint = didYouMean(id, idsOf(all));
    problems.push_back({"", 0, 0,
                        fmt::format("there is no rule '{}'{}", id,
                                    hint.empty() ? "; run `etcdlint rules` to list them" : hint)});
    return std::nullopt;
  }
  std::string text = fmt::format("{}: {}\nSeverity: {}\n", rule->id, rule->summary, severitiesOf(*rule));
  const std::vector<std::pair<const char*, std::string>> sections = {
      {"Why", rule->why},
      {"Fix", fixOf(*rule)},
      {"Explains", rule->explains.empty() ? "" : toProse(Value::list(rule->explains))},
      {"Params", paramsOf(*rule)}};
  for (const auto& [title, body] : sections) {
    if (!body.empty()) text += fmt::format("\n{}\n{}", title, wrapProse(body, "  "));
  }
  return safeLines(text);
}

std::string ruleReference(const RuleSet& rules) {
  std::string text =
      "<!-- Generated by `etcdlint reference rules`. Do not edit. -->\n\n"
      "# Rules\n\nSome rules have several severities. The lowest is an early warning, or marks a state that "
      "is normal\n"
      "during an installation, a rollout or the replacement of a member.\n\n"
      "| Rule | Severity | Finds |\n|---|---|---|\n";
  for (const Rule& rule : rules.loaded().rules)
    text += fmt::format("| [{0}](#{0}) | {1} | {2} |\n", rule.id, severitiesOf(rule), rule.summary);
  for (const Rule& rule : rules.loaded().rules) text += ruleSection(rule);
  return safeLines(text);
}

}  // namespace etcdlint
