#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "engine/judge.h"
#include "rules/rule_set.h"

// Compares the findings before and after each step of `admit`, to find which are introduced and which are
// resolved. A Changes object belongs to one thread.

namespace etcdlint {

// Follows the findings from the state before the steps through each state after it.
class Changes {
 public:
  // `before` and each later list have a verdict for each of the loaded rules, in their order.
  Changes(const LoadedRules& loaded, std::vector<Verdict> before);

  // Records the verdicts after one more step.
  void addState(std::vector<Verdict> verdicts, const std::string& step);

  // Returns whether the last state has an error on this node that would keep its member from running.
  bool keepsDown(const std::string& node) const;

  // Returns the verdicts of the last state, with each finding's change.
  std::vector<Verdict> finalVerdicts() const;
  // Returns the findings that are not in the last state: those that were resolved, and those that only an
  // earlier step caused.
  std::vector<Finding> pastFindings() const;

  // The ids of the rules that a step left without evidence, by step and by the missing evidence.
  using Losses = std::map<std::pair<std::string, std::string>, std::set<std::string>>;
  const Losses& losses() const { return losses_; }

 private:
  // Returns whether the finding is about log lines or events.
  bool isFromHistory(const Rule& rule, const Finding& finding) const;
  // Replaces such findings in `after` with those in `before`, because no step changes the past.
  void keepHistory(const Rule& rule, const Verdict& before, Verdict& after) const;
  // Returns whether the finding disappeared only because a new, more severe finding explains it.
  bool isOvertaken(const Finding& finding) const;

  const LoadedRules& loaded_;
  const std::vector<Verdict> before_;
  std::vector<Verdict> last_;
  std::map<std::string, Finding> introduced_;  // By fingerprint, at its highest severity.
  Losses losses_;
  mutable std::map<std::string, std::set<std::string>> historyChecks_;  // Check names, by rule.
};

}  // namespace etcdlint
