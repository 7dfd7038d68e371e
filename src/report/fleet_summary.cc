#include <fmt/format.h>

#include <set>

#include "base/strings.h"
#include "etcdlint/fleet.h"
#include "report/layout.h"
#include "report/safe_text.h"

namespace etcdlint {

void FleetSummary::add(const Report& report) {
  std::set<std::string> failed;
  for (const Finding& finding : report.findings) {
    if (!finding.counts()) continue;
    Tally& tally = rules_[finding.rule];
    tally.mostSevere = std::max(tally.mostSevere, finding.severity);
    if (failed.insert(finding.rule).second && ++tally.failed == 1) tally.firstInput = report.input;
  }
  for (const RuleResult& rule : report.rules)
    rules_[rule.id].skipped += rule.status == RuleStatus::Skipped ? 1 : 0;
  ++clusters_;
  withErrors_ += exitCode(report, Severity::Error) == 1 ? 1 : 0;
  incomplete_ += report.isComplete() ? 0 : 1;
}

std::string FleetSummary::text(bool withColor) const {
  std::vector<std::pair<std::string, Tally>> failing;
  std::ranges::copy_if(rules_, std::back_inserter(failing),
                       [](const auto& rule) { return rule.second.failed > 0; });
  std::ranges::stable_sort(failing, std::greater(), [](const auto& rule) {
    return std::pair(rule.second.failed, rule.second.mostSevere);
  });
  std::vector<TableRow> rows(1);
  for (const char* title : {"RULE", "SEVERITY", "FAILS ON", "NOT CHECKED ON", "FIRST"})
    rows.front().push_back({title, Ink::Faint});
  for (const auto& [id, tally] : failing) {
    rows.push_back({{id},
                    {std::string(nameOf(tally.mostSevere)), inkOf(tally.mostSevere)},
                    {std::to_string(tally.failed)},
                    {std::to_string(tally.skipped)},
                    {safeLine(tally.firstInput)}});
  }
  const Painter paint(withColor);
  const std::string totals = fmt::format("== {} · {} with errors · {} could not be checked in full",
                                         countOf(clusters_, "cluster"), withErrors_, incomplete_);
  return paint(Ink::Bold, totals) + "\n" + (failing.empty() ? "" : "\n" + layOutTable(rows, "", paint));
}

}  // namespace etcdlint
