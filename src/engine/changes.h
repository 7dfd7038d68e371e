#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "engine/judge.h"
#include "rules/rule_set.h"

namespace etcdlint {

// Follows the findings from the state before the steps through each state after it.
class Changes {
 public:
  // `before` and each later list have a verdict for each of the loaded rules, in their order.
  Changes(const LoadedRules& loaded, std::vector<Verdict> before);

  void addState(std::vector<Verdict> verdicts, const std::string& step);

  // Whether the last state has an error on this node that would keep its member from running.
  bool keepsDown(const std::string& node) const;

  // The last state, with each finding's change.
  std::vector<Verdict> finalVerdicts() const;
  // Those that are not in it: the resolved ones, and those that were introduced for a while.
  std::vector<Finding> pastFindings() const;

  // What each step has taken from rules that were judged before it: the rules' ids, by step and evidence.
  using Losses = std::map<std::pair<std::string, std::string>, std::set<std::string>>;
  const Losses& losses() const { return losses_; }

 private:
  // Returns whether the finding is about log lines or events.
  bool isFromHistory(const Rule& rule, const Finding& finding) const;
  // Replaces such findings in `after` with those in `before`, because no step changes the past.
  void keepHistory(const Rule& rule, const Verdict& before, Verdict& after) const;
  // It has only given way to a graver finding that explains it.
  bool isOvertaken(const Finding& finding) const;

  const LoadedRules& loaded_;
  const std::vector<Verdict> before_;
  std::vector<Verdict> last_;
  std::map<std::string, Finding> introduced_;  // By fingerprint, each at its gravest.
  Losses losses_;
  mutable std::map<std::string, std::set<std::string>> historyChecks_;  // Check names, by rule.
};

}  // namespace etcdlint
