#include "engine/answer.h"

#include <fmt/core.h>

#include "base/strings.h"

namespace etcdlint {
namespace {

std::string reasonOf(const Problem& problem) {
  const std::string line = problem.line > 0 ? ":" + std::to_string(problem.line) : "";
  return (problem.file.empty() ? "" : problem.file + line + ": ") + problem.message;
}

}  // namespace

std::vector<const Finding*> blockersOf(const Report& report, Severity blocksFrom) {
  std::vector<const Finding*> blockers;
  for (const Finding& finding : report.findings) {
    if (finding.counts() && finding.severity >= blocksFrom) blockers.push_back(&finding);
  }
  return blockers;
}

Answer answerNo(Decision decision, const Finding& lead, size_t blockers, const Report& report) {
  std::string reason = (lead.step.empty() ? "" : "after " + lead.step + ", ") + lead.message;
  if (blockers > 1) reason += fmt::format(" (and {} more)", blockers - 1);
  if (!report.isComplete()) reason += "; also, " + reasonOf(report.problems.front());
  return {decision, reason};
}

Answer answerYes(Decision decision, const std::string& reason, const Report& report) {
  if (!report.isComplete()) return {Decision::CannotTell, reasonOf(report.problems.front())};
  const auto count = [&report](auto isMeant) { return std::ranges::count_if(report.findings, isMeant); };
  const int64_t warnings = std::ssize(blockersOf(report, Severity::Warning));
  const int64_t suppressed =
      count([](const Finding& f) { return f.suppressed && f.change != Change::Resolved; });
  const int64_t errors = count([](const Finding& f) {
    return !f.suppressed && f.change == Change::Existing && f.severity == Severity::Error;
  });
  const int64_t skipped = std::ranges::count(report.rules, RuleStatus::Skipped, &RuleResult::status);
  std::vector<std::string> caveats;
  if (errors > 0) caveats.push_back(countOf(errors, "error") + " already there");
  if (warnings > 0) caveats.push_back(countOf(warnings, "warning"));
  if (suppressed > 0) caveats.push_back(countOf(suppressed, "finding") + " suppressed");
  if (skipped > 0) caveats.push_back(countOf(skipped, "rule") + " not checked");
  return {decision, reason + (caveats.empty() ? "" : " (" + join(caveats, ", ") + ")")};
}

}  // namespace etcdlint
