#include "report/wording.h"

#include <fmt/core.h>

#include <algorithm>

#include <tuple>
#include "base/strings.h"
#include "base/time.h"
#include "distribution/evidence_kinds.h"

namespace etcdlint {
namespace {

constexpr std::string_view kDot = " · ";

std::string listInProse(std::vector<std::string> items) {
  std::string last = std::move(items.back());
  items.pop_back();
  return items.empty() ? last : join(items, ", ") + " and " + last;
}

// Build names such as 4.18.0-0.ci.test-2024-10-24-124520 would fill the line.
std::string shortVersion(const std::string& version) {
  constexpr size_t kLongest = 16;
  return version.size() > kLongest ? version.substr(0, version.find('-')) : version;
}

}  // namespace

CauseTree::CauseTree(const Report& report) {
  std::map<std::string, const Finding*> earlier;
  for (const Finding& finding : report.findings) {
    if (!finding.counts()) {
      causes_[&finding] = nullptr;
      continue;
    }
    // Findings come after their causes, so the nearest cause is the last.
    const Finding* nearest = nullptr;
    for (const std::string& fingerprint : finding.causedBy) {
      const auto cause = earlier.find(fingerprint);
      if (cause != earlier.end() && (nearest == nullptr || cause->second > nearest)) nearest = cause->second;
    }
    (nearest != nullptr ? symptoms_[nearest] : roots_).push_back(&finding);
    causes_[&finding] = nearest;
    earlier[finding.fingerprint] = &finding;
  }
}

std::vector<CauseTree::Branch> CauseTree::symptomsOf(const Finding& cause, size_t depth) const {
  std::vector<Branch> branches;
  const auto found = symptoms_.find(&cause);
  if (found == symptoms_.end()) return branches;
  for (const Finding* symptom : found->second) {
    branches.push_back({symptom, depth});
    std::ranges::copy(symptomsOf(*symptom, depth + 1), std::back_inserter(branches));
  }
  return branches;
}

const Finding* CauseTree::causeOf(const Finding& symptom) const { return causes_.at(&symptom); }

std::array<const Cell*, kNodeColumns.size()> cellsOf(const NodeRow& row) {
  return {&row.name,      &row.address,         &row.env,      &row.member,
          &row.endpoints, &row.peerCertificate, &row.revision, &row.health};
}

std::string markedText(const Cell& cell) {
  return (cell.state == Cell::State::Bad ? "✗ " : cell.state == Cell::State::Warning ? "! " : "") + cell.text;
}

std::string headingOf(const Report& report) {
  const Overview& overview = report.overview;
  std::vector<std::string> parts;
  if (!overview.openShiftVersion.empty())
    parts.push_back("OpenShift " + shortVersion(overview.openShiftVersion));
  if (!overview.etcdVersions.empty()) parts.push_back("etcd " + join(overview.etcdVersions, ", "));
  if (overview.voters) parts.push_back(countOf(*overview.voters, "voter"));
  if (overview.learners > 0) parts.push_back(countOf(overview.learners, "learner"));
  const std::string_view source = report.timeSource == TimeSource::Capture   ? "capture"
                                  : report.timeSource == TimeSource::Present ? "current"
                                                                             : "given";
  parts.push_back(fmt::format("as of {} ({} time)", formatMinute({report.referenceTime, 0}), source));
  return join(parts, kDot);
}

std::string summaryOf(const Report& report) {
  const auto count = [&report](RuleStatus status) {
    return std::ranges::count(report.rules, status, &RuleResult::status);
  };
  const CauseTree tree(report);
  const int64_t notes = std::ranges::count(tree.roots(), Severity::Note, &Finding::severity);
  const int64_t causes = std::ssize(tree.roots()) - notes;
  const int64_t consequences = std::ranges::count_if(report.findings, &Finding::counts) - causes - notes;
  std::vector<std::string> found;
  for (const auto& [number, noun] :
       {std::pair(causes, "cause"), {consequences, "consequence"}, {notes, "note"}}) {
    if (number > 0) found.push_back(countOf(number, noun));
  }
  const std::vector<UncountedGroup> groups = uncountedGroupsOf(report);
  std::vector<std::string> parts = {!found.empty()   ? join(found, ", ")
                                    : groups.empty() ? "no findings"
                                                     : "no new findings"};
  for (const UncountedGroup& group : groups)
    parts.push_back(fmt::format("{} {}", group.findings.size(), group.title));
  parts.push_back(countOf(count(RuleStatus::Passed), "rule") + " passed");
  if (count(RuleStatus::Skipped) > 0)
    parts.push_back(fmt::format("{} not checked", count(RuleStatus::Skipped)));
  if (count(RuleStatus::NotApplicable) > 0)
    parts.push_back(fmt::format("{} not applicable", count(RuleStatus::NotApplicable)));
  if (!report.isComplete()) parts.emplace_back("the check is incomplete");
  return join(parts, kDot);
}

std::string scopeOfPass(const Report& report) {
  const auto has = [&report](Severity severity) {
    return std::ranges::any_of(report.findings,
                               [severity](const Finding& f) { return f.counts() && f.severity == severity; });
  };
  if (!report.hasVerdict() || !report.isComplete() || report.areas.empty() || has(Severity::Error)) return "";
  std::vector<std::string> seen;
  std::vector<std::string> unseen;
  for (const Area& area : report.areas) (area.hasEvidence ? seen : unseen).push_back(area.name);
  const bool isAllClear = !has(Severity::Warning) && uncountedGroupsOf(report).empty();
  const bool isNarrowed = std::ranges::count(report.notices, "rules-left-out", &Notice::kind) > 0;
  std::string text = fmt::format("No {} in the {}{}.",
                                 isAllClear               ? "fault"
                                 : has(Severity::Warning) ? "error"
                                                          : "new fault",
                                 seen.empty() ? "objects given" : listInProse(seen),
                                 isNarrowed ? ", by the selected rules" : "");
  return unseen.empty() ? text : text + " Not checked: " + listInProse(unseen) + ".";
}

std::string titleOf(const LogSpan& log) {
  const bool needsContainer = log.container != "etcd" && !log.owner.ends_with(log.container);
  return log.owner + (needsContainer ? ", " + log.container : "") + (log.isPrevious ? ", previous run" : "");
}

std::string coverageOf(const LogSpan& log) {
  if (!log.start || !log.end) return "no timestamps";
  const std::string start = formatMinute({*log.start, 0});
  const std::string end = formatMinute({*log.end, 0});
  if (start == end) return start + " (under a minute)";
  const int64_t seconds = std::min(*log.end - *log.start, INT64_MAX / kNanosPerSecond);
  return fmt::format("{} to {} ({})", start.substr(0, 16),
                     end.substr(start.starts_with(end.substr(0, 10)) ? 11 : 0),
                     formatRoughly(seconds * kNanosPerSecond));
}

std::vector<Gap> gapsOf(const Report& report) {
  std::vector<Gap> gaps;
  for (const MissingEvidence& evidence : report.missingEvidence) {
    Gap& gap = gaps.emplace_back(Gap{&evidence, {}});
    for (const RuleResult& rule : report.rules) {
      if (std::ranges::count(rule.missing, evidence.name) > 0) gap.rules.push_back(rule.id);
    }
  }
  std::ranges::stable_sort(gaps, std::greater(), [](const Gap& gap) {
    return std::tuple(isMissingSubject(gap.evidence->id), !gap.evidence->howToCollect.empty(),
                      gap.rules.size());
  });
  return gaps;
}

std::string sentenceOf(const LogSpan& log) { return "Log of " + titleOf(log) + ": " + coverageOf(log); }

std::string sentenceOf(const Gap& gap) {
  return "Not checked: " + join(gap.rules, ", ") + ". Missing: " + titleOf(*gap.evidence);
}

std::string followUpText(const Finding& finding, const CauseTree& tree) {
  if (!finding.counts()) return "Not counted: " + suppressionReason(finding);
  if (const Finding* cause = tree.causeOf(finding)) return "Caused by " + cause->rule + ": " + cause->message;
  return finding.fix.empty() ? "" : "Fix: " + finding.fix;
}

std::string titleOf(const MissingEvidence& evidence) {
  return evidence.name + (evidence.reason.empty() ? "" : " (" + evidence.reason + ")");
}

std::vector<UncountedGroup> uncountedGroupsOf(const Report& report) {
  std::vector<UncountedGroup> groups = {{"suppressed", {}}, {"already there", {}}, {"resolved", {}}};
  for (const Finding& finding : report.findings) {
    const size_t index = finding.change == Change::Resolved ? 2 : finding.suppressed ? 0 : 1;
    if (!finding.counts()) groups[index].findings.push_back(&finding);
  }
  std::erase_if(groups, [](const UncountedGroup& group) { return group.findings.empty(); });
  return groups;
}

std::string suppressionReason(const Finding& finding) {
  if (finding.change == Change::Resolved) return "the steps resolve it";
  if (!finding.suppressed) return "it existed before the steps";
  return finding.suppressedBy == "waiver" ? "waived: " + finding.waiverReason : "in the baseline";
}

std::vector<std::string> remarksOn(const Finding& finding) {
  std::vector<std::string> remarks;
  if (!finding.step.empty()) remarks.push_back("introduced by " + finding.step);
  if (finding.transient) remarks.emplace_back("a change is in progress, so this may go away by itself");
  return remarks;
}

std::string sentenceOf(const Answer& answer) {
  return replaceAll(nameOf(answer.decision), "-", " ") + ": " + answer.reason;
}

std::string sentenceOf(const Notice& notice) {
  return describe({notice.file, notice.line, 0, notice.message});
}

std::optional<Severity> verdictSeverity(Decision decision) {
  if (decision == Decision::Go || decision == Decision::Admit) return std::nullopt;
  return decision == Decision::Stop || decision == Decision::Refuse ? Severity::Error : Severity::Warning;
}

}  // namespace etcdlint
