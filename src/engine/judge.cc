#include "engine/judge.h"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <span>

#include "base/bytes.h"
#include "base/strings.h"
#include "distribution/evidence_kinds.h"
#include "engine/locate.h"
#include "evidence/evidence.h"
#include "model/membership/node.h"
#include "value/print.h"

namespace etcdlint {
namespace {

constexpr size_t kFingerprintDigits = 16;
// A finding costs far more than a step of evaluation, in time and in memory.
constexpr uint64_t kStepsPerFinding = 100;
constexpr std::string_view kRuleRepair = "rule-repair";

bool isSamePlace(const Location& a, const Location& b) {
  return a.line == b.line && a.column == b.column && a.file == b.file;
}

void addLocation(std::vector<Location>& locations, const Location& location) {
  if (std::ranges::none_of(locations, [&](const Location& known) {
        return isSamePlace(known, location) && known.label == location.label;
      })) {
    locations.push_back(location);
  }
}

// Merges two findings with one fingerprint, such as those for a pod and its template. The result is the more
// severe one, with the evidence of both.
void merge(Finding& kept, Finding other) {
  if (std::pair(other.severity, !other.transient) > std::pair(kept.severity, !kept.transient))
    std::swap(kept, other);
  for (const Location& location : other.locations) {
    if (std::ranges::none_of(kept.locations,
                             [&](const Location& known) { return isSamePlace(known, location); })) {
      kept.locations.push_back(location);
    }
  }
}

class Judge {
 public:
  Judge(const Rule& rule, const GlobalScope& global)
      : rule_(rule), global_(global), budget_(global.cluster().limits().ruleSteps) {
    verdict_.column = rule.column;
    verdict_.result.id = rule.id;
    verdict_.result.summary = rule.summary;
  }

  Verdict run() {
    try {
      const RuleScope constants(global_, rule_);
      const VariableScope scope(constants, rule_.variables, budget_);
      if (isMet(rule_.precondition, scope).value_or(false)) {
        for (const Check& check : rule_.checks) {
          forEach(check.forEach, scope, true,
                  [&](const cel::Scope& item) { judgeSubject(check, item, scope); });
        }
      }
      // The rule may apply to subjects that are missing from the input.
      if (verdict_.result.status == RuleStatus::NotApplicable && !unseen_.empty()) skip(unseen_);
    } catch (const cel::CostExceeded& excess) {
      fail(rule_.idSpan, excess.message());
    }
    return std::move(verdict_);
  }

 private:
  using Body = std::function<void(const cel::Scope&)>;

  void raise(RuleStatus status) { verdict_.result.status = std::max(verdict_.result.status, status); }

  void skip(const Missing& missing) {
    addMissing(verdict_.result.missing, missing);
    raise(RuleStatus::Skipped);
  }

  // A list that may lack items proves something about those that it has. One that is known to lack a subject
  // leaves that subject unchecked.
  void skipGapsOf(const Value& list) {
    Missing gaps = list.missing();
    if (std::ranges::any_of(gaps, isMissingSubject) || !list.items().empty())
      std::erase_if(gaps, std::not_fn(isMissingSubject));
    if (!gaps.empty()) skip(gaps);
  }

  // Reports an error in the rule and skips it. Each expression is reported once, not once for every subject.
  void fail(const Span& span, const std::string& message) {
    const Problem problem =
        problemAt(span, fmt::format("rule {} could not be evaluated: {}", rule_.id, message));
    const auto isThere = [&](const Problem& known) {
      return known.line == problem.line && known.column == problem.column;
    };
    if (std::ranges::none_of(verdict_.errors, isThere)) verdict_.errors.push_back(problem);
    skip({std::string(kRuleRepair)});
  }

  Value quietly(const Expression& expression, const cel::Scope& scope) {
    return cel::evaluate(expression.tree.get(), scope, budget_);
  }

  // Returns the expression's value. If it fails, reports the error and returns an unknown.
  Value evaluate(const Expression& expression, const cel::Scope& scope) {
    Value value = quietly(expression, scope);
    if (!value.isError()) return value;
    fail(expression.span, value.str());
    return Value::unknown(kRuleRepair);
  }

  // Returns the value of a condition. If it is not a bool, skips the rule and returns nothing.
  std::optional<bool> decide(const Value& value, const Span& span) {
    if (value.is(Kind::Bool)) return value.isTrue();
    if (value.isUnknown()) {
      skip(value.missing());
    } else {
      fail(span, value.isError() ? value.str() : "expected a bool, found " + value.typeName());
    }
    return std::nullopt;
  }

  std::optional<bool> holds(const Expression& condition, const cel::Scope& scope) {
    return decide(quietly(condition, scope), condition.span);
  }

  bool isProven(const std::optional<Expression>& condition, const cel::Scope& scope) {
    return !condition ||
           decide(cel::evaluateProof(condition->tree.get(), scope, budget_), condition->span) == true;
  }

  // Returns the value of `when && !isTrue(unless[0]) && ...`, so a proven exception wins over a `when` that
  // is unknown or fails.
  std::optional<bool> isMet(const Precondition& precondition, const cel::Scope& scope) {
    const std::optional<Expression>& when = precondition.when;
    Value result = when ? quietly(*when, scope) : Value::boolean(true);
    if (result.isFalse()) return false;
    Span span = when ? when->span : Span();
    for (const Expression& exception : precondition.unless) {
      Value proof = cel::evaluateProof(exception.tree.get(), scope, budget_);
      if (proof.isTrue()) return false;
      if (!proof.isError() || !result.isTrue()) continue;
      result = std::move(proof);
      span = exception.span;
    }
    return decide(result, span);
  }

  void forEach(std::span<const NamedExpression> loops, const cel::Scope& scope, bool gapsSkip,
               const Body& body) {
    if (loops.empty()) {
      body(scope);
      return;
    }
    const Value list = evaluate(loops.front().expression, scope);
    if (!list.is(Kind::List) && !list.isUnknown())
      fail(loops.front().expression.span, "forEach needs a list, found " + list.typeName());
    if (gapsSkip) addMissing(unseen_, list.missing());
    if (gapsSkip) skipGapsOf(list);
    for (const Value& item : list.items()) {
      budget_.spend(1);
      forEach(loops.subspan(1), cel::Binding(scope, loops.front().name, item), gapsSkip, body);
    }
  }

  void judgeSubject(const Check& check, const cel::Scope& item, const cel::Scope& ruleScope) {
    const VariableScope scope(item, check.variables, budget_);
    const std::optional<bool> applies = isMet(check.precondition, scope);
    if (applies == false) return;
    const std::optional<bool> isSound = applies ? holds(check.assertion, scope) : std::nullopt;
    const RuleStatus status = !isSound   ? RuleStatus::Skipped
                              : *isSound ? RuleStatus::Passed
                                         : RuleStatus::Failed;
    raise(status);
    if (status == RuleStatus::Failed) report(check, scope, ruleScope);
    if (const Value node = check.node ? quietly(*check.node, scope) : Value(); node.isPresent()) {
      budget_.spendOnWhole(node);
      RuleStatus& known = verdict_.statusByNode[toProse(node)];
      known = std::max(known, status);
    }
  }

  std::string prose(const Value& value) {
    budget_.spendOnWhole(value);
    return toProse(value, Secrets::Masked);
  }

  std::string render(const TextTemplate& text, const cel::Scope& scope) {
    std::string result = text.literals.front();
    for (size_t i = 0; i < text.holes.size(); ++i)
      result += prose(evaluate(text.holes[i], scope)) + text.literals[i + 1];
    return std::string(trim(result));
  }

  // Returns the text of the first case that applies, or nothing if none does.
  std::optional<std::string> render(const TextCases& cases, const cel::Scope& scope) {
    for (const TextCase& candidate : cases) {
      if (isProven(candidate.when, scope)) return render(candidate.text, scope);
    }
    return std::nullopt;
  }

  Value optionalValue(const std::optional<Expression>& expression, const cel::Scope& scope) {
    return expression ? evaluate(*expression, scope) : Value();
  }

  void report(const Check& check, const cel::Scope& scope, const cel::Scope& ruleScope) {
    budget_.spend(kStepsPerFinding);
    Finding finding;
    finding.rule = rule_.id;
    finding.check = check.name;
    finding.transient = optionalValue(check.transient, scope).isTrue();
    finding.severity = finding.transient ? check.transientSeverity.value_or(check.severity) : check.severity;
    if (global_.isUpgrade()) finding.severity = check.gateSeverity.value_or(finding.severity);
    const Value node = optionalValue(check.node, scope);
    const Value subject = optionalValue(check.subject, scope);
    finding.subject = subject.isPresent() ? prose(subject) : node.isPresent() ? prose(node) : "cluster";
    // A finding about a member that has no node concerns that member, not the whole cluster.
    const bool isAboutSubject =
        check.node ? !node.isPresent() && subject.isPresent()
                   : subject.isPresent() && nodeNamed(global_.cluster(), finding.subject).isPresent();
    finding.node = node.isPresent() ? prose(node) : isAboutSubject ? finding.subject : "";
    finding.message = render(check.message, scope).value_or("");
    const std::optional<std::string> fix = render(check.fix, scope);
    finding.fix = fix ? *fix : render(rule_.fixTemplate, ruleScope);
    const std::string key = check.key ? prose(evaluate(*check.key, scope)) : "";
    finding.fingerprint = sha256Hex(join({rule_.id, check.name, finding.subject, key}, std::string(1, '\0')))
                              .substr(0, kFingerprintDigits);
    if (const Value fault = optionalValue(check.fault, scope); fault.isPresent())
      finding.fault = prose(fault);
    finding.locations = locate(check, scope, subject);

    const auto [index, isNew] =
        indexByFingerprint_.try_emplace(finding.fingerprint, verdict_.findings.size());
    if (isNew) {
      verdict_.findings.push_back(std::move(finding));
    } else {
      budget_.spend(verdict_.findings[index->second].locations.size());
      merge(verdict_.findings[index->second], std::move(finding));
    }
  }

  std::vector<Location> locate(const Check& check, const cel::Scope& scope, const Value& subject) {
    std::vector<Location> locations;
    for (const EvidenceItem& item : check.evidence) {
      forEach(item.forEach, scope, false, [&](const cel::Scope& inner) {
        if (!isProven(item.when, inner)) return;
        budget_.spend(kStepsPerFinding + locations.size());
        // The error for an absent field points at its parent, which is the evidence.
        const Value at = quietly(item.at, inner);
        if (at.isError() && !at.span()) fail(item.at.span, at.str());
        if (const auto location = locationOf(at, render(item.label, inner).value_or("")))
          addLocation(locations, *location);
      });
    }
    const Value lastItem =
        check.forEach.empty() ? Value() : scope.find(check.forEach.back().name).value_or(Value());
    for (const Value& fallback : {subject, lastItem}) {
      const auto location = locations.empty() ? locationOf(fallback, "") : std::nullopt;
      if (location) locations.push_back(*location);
    }
    return locations;
  }

  const Rule& rule_;
  const GlobalScope& global_;
  cel::Budget budget_;
  Verdict verdict_;
  Missing unseen_;  // The evidence that is missing from the lists in `forEach`.
  std::map<std::string, size_t> indexByFingerprint_;
};

}  // namespace

Verdict judge(const Rule& rule, const GlobalScope& global) { return Judge(rule, global).run(); }

}  // namespace etcdlint
