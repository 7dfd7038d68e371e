#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "etcdlint/report.h"
#include "evidence/evidence.h"
#include "rules/cases.h"
#include "rules/expression.h"
#include "rules/rule_test.h"

// A rule as it is loaded from its YAML file; docs/writing-rules.md describes each key. A rule does not change
// after loadRules() returns, so threads may share it.

namespace etcdlint {

struct NamedExpression {
  std::string name;
  Expression expression;
};

using NamedExpressions = std::vector<NamedExpression>;

struct EvidenceItem {
  NamedExpressions forEach;
  std::optional<Expression> when;
  Expression at;
  TextCases label;
};

struct Check {
  std::string name;
  NamedExpressions forEach;
  NamedExpressions variables;
  Precondition precondition;
  Expression assertion;
  std::optional<Expression> node;
  std::optional<Expression> subject;
  std::optional<Expression> key;
  std::optional<Expression> fault;
  std::optional<Expression> transient;
  Severity severity = Severity::Error;
  std::optional<Severity> transientSeverity;
  std::optional<Severity> gateSeverity;
  TextCases message;
  TextCases fix;  // If no case applies, the rule's fix is used.
  std::vector<EvidenceItem> evidence;
  // Its subjects are log lines or events, which no planned step can change. Only a full reading sets this.
  bool isAboutHistory = false;
};

// A column of the node table that shows the results of rules.
enum class NodeColumn : uint8_t { None, Env, Endpoints, Member, PeerCertificate };

// An invariant of the cluster, with the checks that test it.
struct Rule {
  int64_t formatVersion = kRuleFormatVersion;
  std::string id;
  Span idSpan;
  std::string summary;
  std::string why;
  std::string fix;  // As it is written.
  TextTemplate fixTemplate;
  Severity severity = Severity::Error;
  Values explains;
  NodeColumn column = NodeColumn::None;
  bool isOutage = false;
  bool explainsOutage = false;  // loadRules() sets this, because it depends on other rules.
  Value params;
  NamedExpressions variables;
  Precondition precondition;
  std::vector<Check> checks;
  InputPlan inputPlan;
  std::map<std::string, std::string> signatureIds;  // By the names in `signatures`.
  std::vector<RuleTest> tests;
  Problems typeErrors;  // Only a rule of format 1 is loaded in spite of these.
  Reading reading = Reading::Full;
};

using RulesById = std::map<std::string, Rule>;

inline std::vector<std::string> idsOf(const RulesById& rules) {
  std::vector<std::string> ids;
  ids.reserve(rules.size());
  for (const auto& [id, rule] : rules) ids.push_back(id);
  return ids;
}

}  // namespace etcdlint
