#include "engine/run.h"

#include <fmt/core.h>

#include <algorithm>
#include <ctime>
#include <utility>

#include "base/strings.h"
#include "distribution/evidence_kinds.h"
#include "distribution/missing.h"
#include "engine/causes.h"
#include "engine/coverage.h"
#include "engine/merging.h"
#include "engine/overview.h"
#include "evidence/overlay.h"
#include "model/capture_time.h"
#include "model/distribution_search.h"
#include "model/logs/timeline.h"
#include "model/refusal.h"

namespace etcdlint {
namespace {

void addProblems(Problems& into, const Problems& more) {
  if (more.empty()) return;
  std::set<Problem> known(into.begin(), into.end());
  for (const Problem& problem : more) {
    if (known.insert(problem).second) into.push_back(problem);
  }
}

Problem nothingJudged(const Report& report, const Cluster& cluster, const Input& input) {
  const std::vector<FailedCall>& failedCalls = cluster.evidence().all<FailedCall>();
  const bool anyApplies = std::ranges::any_of(
      report.rules, [](const RuleResult& rule) { return rule.status == RuleStatus::Skipped; });
  std::string message = "nothing could be judged: ";
  if (report.rules.empty()) {
    message += "no rule is selected";
  } else if (!failedCalls.empty()) {
    message += failedCalls.front().call + " failed: " + failedCalls.front().reason;
  } else if (!anyApplies) {
    message += "none of the rules applies to this cluster";
  } else {
    const Distribution& distribution = distributionOf(cluster);
    message += fmt::format("it holds none of the evidence that the rules need. To collect it{}, {}",
                           distribution.isKnown() ? " for " + distribution.title : "",
                           howToCollect(distribution, missing::kEverything));
  }
  return {join(input.paths, ", "), 0, 0, message};
}

Notice noticeOfLeftOut(const std::vector<std::string>& ids) {
  constexpr size_t kMaxNamed = 4;
  return {"rules-left-out",
          "select and ignore left out " +
              (ids.size() > kMaxNamed ? countOf(std::ssize(ids), "rule") : join(ids, ", "))};
}

void addVerdict(Verdict& verdict, bool isRequired, Report& report) {
  const RuleResult& result = report.rules.emplace_back(verdict.result);
  std::ranges::move(verdict.findings, std::back_inserter(report.findings));
  addProblems(report.problems, verdict.errors);
  if (isRequired && !result.missing.empty()) {
    report.problems.push_back({"", 0, 0,
                               fmt::format("{} is required, but was not checked; missing: {}", result.id,
                                           join(result.missing, " and "))});
  }
}

}  // namespace

ReferenceTime referenceTimeOf(const Cluster& cluster, std::optional<int64_t> given) {
  const Value captured = given ? Value() : capturedAt(cluster);
  return captured.isPresent() ? ReferenceTime{captured.asTime(), TimeSource::Capture} : presentOr(given);
}

ReferenceTime presentOr(std::optional<int64_t> given) {
  return given ? ReferenceTime{{*given, 0}, TimeSource::Given}
               : ReferenceTime{{std::time(nullptr), 0}, TimeSource::Present};
}

bool openReport(Report& report, const LoadedRules& loaded, const Cluster& cluster, ReferenceTime reference) {
  report.referenceTime = reference.time.seconds;
  report.timeSource = reference.source;
  report.problems = loaded.problems;
  report.notices = loaded.notices;
  if (!loaded.leftOut.empty()) report.notices.push_back(noticeOfLeftOut(loaded.leftOut));
  const auto refusal = findRefusal(cluster);
  if (refusal) report.problems.push_back(*refusal);
  return !refusal;
}

std::vector<Verdict> judgeAll(const LoadedRules& loaded, const GlobalScope& global) {
  std::vector<Verdict> verdicts;
  verdicts.reserve(loaded.rules.size());
  for (const Rule& rule : loaded.rules) verdicts.push_back(judge(rule, global));
  return verdicts;
}

MissingEvidence describeMissing(const std::string& id, const Cluster& cluster) {
  const Distribution& distribution = distributionOf(cluster);
  const std::string own = evidenceOn(distribution, id);
  const std::vector<FailedCall>& calls = cluster.evidence().all<FailedCall>();
  const auto failed = std::ranges::find_if(
      calls, [&own](const FailedCall& call) { return std::ranges::count(call.evidence, own) > 0; });
  return {nameOfEvidence(own), howToCollect(distribution, own), failed != calls.end() ? failed->reason : "",
          own, isPartlyGiven(own, cluster)};
}

Problems problemsOf(const Requirements& requirements, const std::string& asker, const Cluster& cluster) {
  constexpr size_t kMaxPurposes = 3;
  Requirements renamed;
  for (const auto& [id, purposes] : requirements.unmet()) {
    const Value unknown = Value::unknown(evidenceOn(distributionOf(cluster), id));
    renamed.need(unknown);
    for (const std::string& purpose : purposes) renamed.need(unknown, purpose);
  }
  Problems problems;
  for (auto [id, purposes] : renamed.unmet()) {
    if (purposes.size() > kMaxPurposes) {
      purposes.resize(kMaxPurposes);
      purposes.emplace_back("and more");
    }
    const MissingEvidence evidence = describeMissing(id, cluster);
    problems.push_back({"", 0, 0,
                        asker + " needs " + evidence.name +
                            (purposes.empty() ? "" : ", for " + join(purposes, ", ")) +
                            (evidence.reason.empty() ? "" : " (" + evidence.reason + ")") +
                            (evidence.howToCollect.empty() ? "" : ": " + evidence.howToCollect)});
  }
  return problems;
}

void fillReport(Report& report, std::vector<Verdict> verdicts, const LoadedRules& loaded,
                const Cluster& cluster, const Input& input) {
  report.overview = overviewOf(cluster, verdicts);
  const Ledger& ledger = cluster.overlay().state().ledger;
  report.unrecognisedLines = ledger.countUnusedLines();
  report.areas = areasOf(cluster);
  report.logs = logSpansOf(cluster);
  report.timeline = timelineOf(cluster);
  report.certificates = certificateLivesOf(cluster);
  addProblems(report.problems, cluster.problems());
  std::ranges::move(noticesOfInput(cluster), std::back_inserter(report.notices));
  Missing missing;
  for (Verdict& verdict : verdicts) {
    Missing own;
    for (const std::string& id : verdict.result.missing)
      addMissing(own, {evidenceOn(distributionOf(cluster), id)});
    addMissing(missing, own);
    verdict.result.missing = namesOfEvidence(own);
    addVerdict(verdict, loaded.required.contains(verdict.result.id), report);
  }
  for (const std::string& id : missing) report.missingEvidence.push_back(describeMissing(id, cluster));
  std::ranges::sort(report.missingEvidence, {}, &MissingEvidence::name);
  for (const FailedCall& call : cluster.evidence().all<FailedCall>()) {
    const auto isMissed = [&missing](const std::string& id) { return std::ranges::count(missing, id) > 0; };
    if (std::ranges::none_of(call.evidence, isMissed))
      report.notices.push_back({"call-failed", call.call + " failed: " + call.reason});
  }
  // A waiver expires by the present time, even if the dump is older.
  applyWaivers(loaded.waivers, presentOr(input.now).time, report);
  applyBaseline(loaded.baseline, report);
  mergeSameFaults(report.findings);
  linkCauses(report.findings, loaded.rules);
  if (!distributionOf(cluster).isKnown() && std::ranges::any_of(report.findings, &Finding::counts)) {
    report.notices.push_back(
        {"distribution-unknown",
         "the input does not show the distribution; for its own commands, give --distribution " +
             join(distributionIds(), "|")});
  }
  if (!report.hasVerdict() && report.problems.empty())
    report.problems.push_back(nothingJudged(report, cluster, input));
}

Report runRules(const LoadedRules& loaded, const SharedState& state, const Input& input) {
  const Overlay overlay(state);
  const Cluster cluster(overlay);
  const ReferenceTime reference = referenceTimeOf(cluster, input.now);
  Report report;
  if (openReport(report, loaded, cluster, reference))
    fillReport(report, judgeAll(loaded, GlobalScope(cluster, reference.time)), loaded, cluster, input);
  return report;
}

}  // namespace etcdlint
