#include "rules/rule_reader.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <set>
#include <stdexcept>

#include "base/strings.h"
#include "read/document/yaml.h"
#include "rules/signature_reader.h"
#include "rules/strict_map.h"

namespace etcdlint {
namespace {

void requireIdentifier(const Value& name) {
  static const RE2 pattern(R"([A-Za-z_]\w*)");
  if (!RE2::FullMatch(name.str(), pattern)) {
    throw SyntaxError{name.span(),
                      fmt::format("'{}' cannot be a name in CEL; use letters, digits and '_'", name.str())};
  }
}

void requireNewName(const Value& name, const ExpressionReader& reader) {
  requireIdentifier(name);
  if (reader.isDeclared(name.str()))
    throw SyntaxError{name.span(), fmt::format("the name '{}' is already taken", name.str())};
}

// Each variable may use the ones before it.
NamedExpressions readVariables(const StrictMap& map, ExpressionReader& reader) {
  NamedExpressions variables;
  for (const auto& [name, value] : map.entries("variables")) {
    requireNewName(name, reader);
    const bool hasCases = value.is(Kind::Map) && reader.formatVersion() > 1;
    variables.push_back({name.str(), hasCases ? parseValueCases(value, reader) : reader.parse(value)});
    reader.defineVariable(name.str(), variables.back().expression);
  }
  return variables;
}

struct Loops {
  NamedExpressions lists;
  bool isOverHistory = false;
};

// Each list may use the items of the ones before it.
Loops readLoops(const StrictMap& map, ExpressionReader& reader) {
  Loops loops;
  for (const auto& [name, value] : map.entries("forEach")) {
    requireNewName(name, reader);
    const Expression list = reader.parse(value);
    const std::string item = reader.defineItem(name.str(), list);
    // In format 1, any list that names a signature counts, whatever its items are.
    const bool mayBeLines = item == cel::Type::kDyn || (reader.isChecking() && reader.formatVersion() == 1);
    loops.isOverHistory = loops.isOverHistory || item == "LogSearch" || item == "Log" || item == "Event" ||
                          (mayBeLines && contains(list.span.bytes(), "signatures."));
    loops.lists.push_back({name.str(), list});
  }
  return loops;
}

std::optional<Expression> readOptional(const StrictMap& map, std::string_view key,
                                       const ExpressionReader& reader, cel::Use use = cel::Use::Any) {
  return map.has(key) ? std::optional(reader.read(map.required(key), use)) : std::nullopt;
}

TextCases readOptionalText(const StrictMap& map, std::string_view key, const ExpressionReader& reader) {
  const bool isEmpty = !map.has(key) || (map.required(key).isString() && map.text(key).empty());
  return isEmpty ? TextCases() : readTextCases(map.required(key), false, reader);
}

void requireSecondFormat(const StrictMap& map, std::string_view key, const ExpressionReader& reader) {
  if (map.has(key) && reader.formatVersion() == 1)
    throw SyntaxError{map.required(key).span(),
                      fmt::format("'{}' is allowed here only with formatVersion: 2", key)};
}

Precondition readPrecondition(const StrictMap& map, std::string_view whenKey, ExpressionReader& reader) {
  requireSecondFormat(map, "unless", reader);
  Precondition precondition;
  if (map.has(whenKey)) precondition.when = reader.parse(map.required(whenKey));
  if (map.has("unless")) {
    const Value value = map.required("unless");
    for (const Value& item : value.is(Kind::List) ? value.items() : Values{value})
      precondition.unless.push_back(reader.parse(item));
  }
  reader.assume(precondition);
  return precondition;
}

EvidenceItem readEvidence(const Value& value, ExpressionReader reader) {
  const StrictMap map(value, "evidence", {"forEach", "when", "at", "label"});
  requireSecondFormat(map, "when", reader);
  EvidenceItem item;
  item.forEach = readLoops(map, reader).lists;
  if (map.has("when")) {
    item.when = reader.parse(map.required("when"));
    reader.assume(*item.when, cel::Use::Proof, true);
  }
  item.at = reader.read(map.required("at"));
  item.label = readOptionalText(map, "label", reader);
  return item;
}

// Reads a check. It inherits the severities and `transient` from its rule, unless it sets them.
Check readCheck(const Value& value, const Rule& rule, const StrictMap& ruleMap, ExpressionReader reader) {
  const StrictMap map(
      value, "a check",
      {"name", "forEach", "variables", "when", "unless", "assert", "severity", "gateSeverity", "transient",
       "transientSeverity", "node", "subject", "key", "fault", "message", "fix", "evidence"});
  const auto nearest = [&](std::string_view key) -> const StrictMap& { return map.has(key) ? map : ruleMap; };
  Check check;
  check.name = map.has("name") ? map.text("name") : std::to_string(rule.checks.size());
  Loops loops = readLoops(map, reader);
  check.forEach = std::move(loops.lists);
  check.isAboutHistory = loops.isOverHistory;
  check.variables = readVariables(map, reader);
  check.precondition = readPrecondition(map, "when", reader);
  check.assertion = reader.parse(map.required("assert"));
  // The remaining keys describe a finding, so the assertion was false.
  reader.assume(check.assertion, cel::Use::Condition, false);
  check.severity = map.severity("severity").value_or(rule.severity);
  check.gateSeverity = nearest("gateSeverity").severity("gateSeverity");
  check.transient = readOptional(nearest("transient"), "transient", reader, cel::Use::Condition);
  check.transientSeverity = nearest("transientSeverity").severity("transientSeverity");
  check.node = readOptional(map, "node", reader);
  check.subject = readOptional(map, "subject", reader);
  check.key = readOptional(map, "key", reader);
  requireSecondFormat(map, "fault", reader);
  check.fault = readOptional(map, "fault", reader);
  check.message = readTextCases(map.required("message"), true, reader);
  check.fix = readOptionalText(map, "fix", reader);
  for (const Value& item : map.list("evidence")) check.evidence.push_back(readEvidence(item, reader));
  return check;
}

// Returns the format version. It is read before the other keys, because a later format may have different
// ones.
int64_t formatVersionOf(const Value& document) {
  const Value version = document["formatVersion"];
  if (version.isNull()) return kRuleFormatVersion;
  if (version.is(Kind::Int) && version.asInt() >= 1 && version.asInt() <= kRuleFormatVersion)
    return version.asInt();
  throw SyntaxError{version.span(),
                    fmt::format("this etcdlint reads rules of formatVersion 1 to {}", kRuleFormatVersion)};
}

void readIdentity(const StrictMap& map, Rule& rule) {
  static const RE2 idPattern("[a-z0-9]+(?:-[a-z0-9]+)*");
  for (const std::string_view key : {"formatVersion", "id", "summary", "severity", "checks"})
    map.required(key);
  rule.id = map.text("id");
  rule.idSpan = map.required("id").span();
  if (!RE2::FullMatch(rule.id, idPattern))
    throw SyntaxError{rule.idSpan, "an id must be lower-case words joined by '-'"};
  rule.summary = trim(map.text("summary"));
  rule.why = trim(map.text("why"));
  rule.fix = trim(map.text("fix"));
  rule.severity = map.severity("severity").value_or(Severity::Error);
  rule.explains = map.texts("explains");
  rule.isOutage = map.flag("outage");
  const std::string column = map.choice("column", {"env", "endpoints", "member", "peerCertificate"});
  rule.column = column.empty()          ? NodeColumn::None
                : column == "env"       ? NodeColumn::Env
                : column == "endpoints" ? NodeColumn::Endpoints
                : column == "member"    ? NodeColumn::Member
                                        : NodeColumn::PeerCertificate;
}

cel::Type typeOfSearches(const Signature& signature) {
  cel::Type search = cel::namedType("LogSearch");
  search.groups = std::make_shared<cel::Vocabulary>(
      cel::Vocabulary{cel::Vocabulary::Of::Groups, groupNamesOf(signature)});
  return cel::containerType("list", std::move(search));
}

Rule readRule(const Value& document, Reading reading) {
  const int64_t formatVersion = formatVersionOf(document);
  const StrictMap map(document, "a rule",
                      {"formatVersion", "id", "summary", "severity", "gateSeverity", "transient",
                       "transientSeverity", "why", "fix", "explains", "appliesTo", "unless", "params",
                       "signatures", "variables", "checks", "tests", "column", "outage"});
  Rule rule;
  rule.formatVersion = formatVersion;
  rule.reading = reading;
  readIdentity(map, rule);
  ExpressionReader reader(rule.inputPlan.collections, reading, formatVersion);
  rule.params = Value::map(map.entries("params"));
  for (const auto& [name, value] : rule.params.entries()) {
    requireIdentifier(name);
    if (reader.isChecking())
      reader.declare("params." + name.str(), value.isNull() ? cel::Type() : cel::typeOfValue(value));
  }
  for (const auto& [name, value] : map.entries("signatures")) {
    requireIdentifier(name);
    rule.inputPlan.signatures.push_back(readSignature(rule.id, name.str(), value, reading));
    rule.signatureIds[name.str()] = rule.inputPlan.signatures.back().id;
    if (reader.isChecking())
      reader.declare("signatures." + name.str(), typeOfSearches(rule.inputPlan.signatures.back()));
  }
  rule.variables = readVariables(map, reader);
  rule.precondition = readPrecondition(map, "appliesTo", reader);
  rule.fixTemplate = formatVersion > 1 && map.has("fix") ? reader.readTemplate(map.required("fix"))
                                                         : TextTemplate{{rule.fix}, {}, rule.fix};
  std::set<std::string> names;
  rule.checks.reserve(map.list("checks").size());
  for (const Value& check : map.list("checks")) {
    rule.checks.push_back(readCheck(check, rule, map, reader));
    if (!names.insert(rule.checks.back().name).second)
      throw SyntaxError{check["name"].span(), "two checks have this name"};
  }
  if (rule.checks.empty())
    throw SyntaxError{map.required("checks").span(), "a rule needs at least one check"};
  for (const Value& test : map.list("tests")) rule.tests.push_back(readRuleTest(test));
  for (const SyntaxError& error : reader.typeErrors()) rule.typeErrors.push_back(problemAt(error));
  std::ranges::sort(rule.typeErrors);
  return rule;
}

}  // namespace

std::vector<Rule> readRules(const TextPtr& text, Problems& problems) {
  std::vector<Rule> rules;
  const size_t problemsBefore = problems.size();
  for (const Value& document : parseYaml(spanOf(text), YamlDialect::Rule, problems)) {
    try {
      if (document.isNull()) continue;
      Rule rule = readRule(document, Reading::Full);
      if (rule.formatVersion == 1 || rule.typeErrors.empty()) {
        rules.push_back(std::move(rule));
      } else {
        problems.insert(problems.end(), rule.typeErrors.begin(), rule.typeErrors.end());
      }
    } catch (const SyntaxError& error) {
      problems.push_back(problemAt(error));
    }
  }
  if (rules.empty() && problems.size() == problemsBefore)
    problems.push_back({text->name(), 1, 1, "contains no rule"});
  return rules;
}

std::optional<Rule> readQuickly(const Value& document, Problems& problems) {
  try {
    return readRule(document, Reading::Quick);
  } catch (const SyntaxError& error) {
    problems.push_back(problemAt(error));
    return std::nullopt;
  }
}

Rule inFull(const Rule& rule) {
  if (rule.reading == Reading::Full) return rule;
  Problems problems;
  std::vector<Rule> rules = readRules(rule.idSpan.text, problems);
  if (!problems.empty())
    throw std::logic_error(
        fmt::format("{}:{}: {}", problems.front().file, problems.front().line, problems.front().message));
  return std::move(rules.front());
}

}  // namespace etcdlint
