#include "engine/changes.h"

#include <algorithm>

#include "rules/rule_reader.h"

namespace etcdlint {
namespace {

const Finding* findingIn(const Verdict& verdict, const std::string& fingerprint) {
  const auto found = std::ranges::find(verdict.findings, fingerprint, &Finding::fingerprint);
  return found != verdict.findings.end() ? &*found : nullptr;
}

}  // namespace

Changes::Changes(const LoadedRules& loaded, std::vector<Verdict> before)
    : loaded_(loaded), before_(std::move(before)), last_(before_) {}

bool Changes::isFromHistory(const Rule& rule, const Finding& finding) const {
  const auto [checks, isNew] = historyChecks_.try_emplace(rule.id);
  if (isNew) {
    for (const Check& check : inFull(rule).checks) {
      if (check.isAboutHistory) checks->second.insert(check.name);
    }
  }
  return checks->second.contains(finding.check);
}

void Changes::keepHistory(const Rule& rule, const Verdict& before, Verdict& after) const {
  const auto isHistory = [&](const Finding& finding) { return isFromHistory(rule, finding); };
  std::erase_if(after.findings, isHistory);
  std::ranges::copy_if(before.findings, std::back_inserter(after.findings), isHistory);
  RuleResult& result = after.result;
  if (!after.findings.empty()) {
    result.status = RuleStatus::Failed;
  } else if (result.status == RuleStatus::Failed) {
    result.status = result.missing.empty() ? RuleStatus::Passed : RuleStatus::Skipped;
  }
}

void Changes::addState(std::vector<Verdict> verdicts, const std::string& step) {
  for (size_t i = 0; i < verdicts.size(); ++i) {
    Verdict& verdict = verdicts[i];
    keepHistory(loaded_.rules[i], before_[i], verdict);
    verdict.errors.insert(verdict.errors.begin(), last_[i].errors.begin(), last_[i].errors.end());
    for (Finding finding : verdict.findings) {
      const Finding* old = findingIn(before_[i], finding.fingerprint);
      const auto known = introduced_.find(finding.fingerprint);
      if ((old != nullptr && finding.severity <= old->severity) ||
          (known != introduced_.end() && finding.severity <= known->second.severity))
        continue;
      finding.change = Change::Introduced;
      finding.step = step;
      introduced_[finding.fingerprint] = finding;
    }
    const RuleResult& earlier = last_[i].result;
    for (const std::string& name : verdict.result.missing) {
      const bool wasJudged = earlier.status == RuleStatus::Passed || earlier.status == RuleStatus::Failed;
      if (wasJudged && std::ranges::count(earlier.missing, name) == 0)
        losses_[{step, name}].insert(earlier.id);
    }
  }
  last_ = std::move(verdicts);
}

bool Changes::keepsDown(const std::string& node) const {
  for (size_t i = 0; i < last_.size(); ++i) {
    const Rule& rule = loaded_.rules[i];
    const auto isOnIt = [&](const Finding& f) {
      return f.node == node && f.severity == Severity::Error && !isFromHistory(rule, f);
    };
    if (rule.explainsOutage && std::ranges::any_of(last_[i].findings, isOnIt)) return true;
  }
  return false;
}

std::vector<Verdict> Changes::finalVerdicts() const {
  std::vector<Verdict> verdicts = last_;
  for (Verdict& verdict : verdicts) {
    for (Finding& finding : verdict.findings) {
      finding.change = Change::Existing;
      if (const auto found = introduced_.find(finding.fingerprint); found != introduced_.end())
        finding = found->second;
    }
    if (std::ranges::any_of(introduced_,
                            [&verdict](const auto& entry) { return entry.second.rule == verdict.result.id; }))
      verdict.result.status = RuleStatus::Failed;
  }
  return verdicts;
}

bool Changes::isOvertaken(const Finding& finding) const {
  for (size_t i = 0; i < last_.size(); ++i) {
    const auto isNewCause = [&](const Finding& cause) {
      return introduced_.contains(cause.fingerprint) && cause.severity > finding.severity &&
             (finding.node.empty() || finding.node == cause.node);
    };
    if (std::ranges::count(loaded_.rules[i].explains, finding.rule, &Value::str) > 0 &&
        std::ranges::any_of(last_[i].findings, isNewCause))
      return true;
  }
  return false;
}

std::vector<Finding> Changes::pastFindings() const {
  std::vector<Finding> past;
  for (size_t i = 0; i < last_.size(); ++i) {
    for (const auto& [fingerprint, finding] : introduced_) {
      if (finding.rule == last_[i].result.id && findingIn(last_[i], fingerprint) == nullptr)
        past.push_back(finding);
    }
    for (const Finding& finding : before_[i].findings) {
      if (findingIn(last_[i], finding.fingerprint) != nullptr || introduced_.contains(finding.fingerprint))
        continue;
      // A finding is not resolved if the evidence to judge it is missing.
      const bool isJudged = std::ranges::includes(before_[i].result.missing, last_[i].result.missing);
      past.push_back(finding);
      past.back().change = isJudged && !isOvertaken(finding) ? Change::Resolved : Change::Existing;
    }
  }
  return past;
}

}  // namespace etcdlint
