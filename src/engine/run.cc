#include "engine/run.h"

#include <fmt/core.h>

#include <algorithm>
#include <ctime>
#include <utility>

#include "engine/causes.h"
#include "engine/overview.h"
#include "model/missing.h"
#include "model/second_cluster.h"
#include "model/state.h"
#include "model/timeline.h"
#include "value/strings.h"

namespace etcdlint {
namespace {

void addProblems(Problems& into, const Problems& more) {
  for (const Problem& problem : more) {
    if (std::ranges::count(into, problem) == 0) into.push_back(problem);
  }
}

Problem nothingJudged(const Report& report, const Evidence& evidence, const Input& input) {
  const bool anyApplies = std::ranges::any_of(
      report.rules, [](const RuleResult& rule) { return rule.status == RuleStatus::Skipped; });
  std::string message = "nothing could be judged: ";
  if (report.rules.empty()) {
    message += "no rule is selected";
  } else if (!anyApplies) {
    message += "none of the rules applies to this cluster";
  } else if (!evidence.nestedArchives.empty()) {
    message += fmt::format("an archive inside the input is not opened; give {} by itself",
                           evidence.nestedArchives.front());
  } else {
    message += "it holds none of the evidence that the rules need; `oc adm must-gather` collects it";
  }
  return {join(input.paths, ", "), 0, 0, message};
}

void addVerdict(Verdict& verdict, bool isRequired, Report& report) {
  const RuleResult& result = report.rules.emplace_back(verdict.result);
  std::ranges::move(verdict.findings, std::back_inserter(report.findings));
  addProblems(report.problems, verdict.errors);
  if (isRequired && !result.missing.empty()) {
    report.problems.push_back({"", 0, 0,
                               fmt::format("{} is required, but was skipped for want of {}", result.id,
                                           join(result.missing, " and "))});
  }
}

}  // namespace

ReferenceTime referenceTimeOf(const Cluster& cluster, std::optional<int64_t> given) {
  if (given) return {{*given, 0}, TimeSource::Given};
  const Value captured = capturedAt(cluster);
  return captured.isPresent() ? ReferenceTime{captured.asTime(), TimeSource::Capture}
                              : ReferenceTime{{std::time(nullptr), 0}, TimeSource::Present};
}

Report runRules(const LoadedRules& loaded, Evidence& evidence, const Input& input) {
  const Cluster cluster(evidence);
  const ReferenceTime reference = referenceTimeOf(cluster, input.now);
  Report report;
  report.referenceTime = reference.time.seconds;
  report.timeSource = reference.source;
  report.problems = loaded.problems;
  if (const auto mixture = findSecondCluster(cluster)) {
    report.problems.push_back(*mixture);
    return report;
  }

  const GlobalScope global(cluster, reference.time);
  std::vector<Verdict> verdicts;
  verdicts.reserve(loaded.rules.size());
  for (const Rule& rule : loaded.rules) verdicts.push_back(judge(rule, global));
  report.overview = overviewOf(cluster, verdicts);
  for (const InputNote& note : evidence.notes) {
    if (!note.isRecognised && note.firstLine > 0)
      report.unrecognisedLines += note.lastLine - note.firstLine + 1;
  }
  report.logs = logSpansOf(cluster);
  report.timeline = timelineOf(cluster);
  report.certificates = certificateLivesOf(cluster);
  addProblems(report.problems, evidence.problems);

  Missing missing;
  const bool mayBeOpenShift = !hasOperator(cluster).isFalse();
  for (Verdict& verdict : verdicts) {
    for (const std::string& name : std::exchange(verdict.result.missing, {}))
      addMissing(verdict.result.missing,
                 {std::string(mayBeOpenShift ? name : missing::outsideOpenShift(name))});
    addMissing(missing, verdict.result.missing);
    addVerdict(verdict, loaded.required.contains(verdict.result.id), report);
  }
  for (const std::string& name : missing)
    report.missingEvidence.push_back({name, missing::howToCollect(name, mayBeOpenShift)});
  // A dump's own clock must not bring an expired waiver back.
  applyWaivers(loaded.waivers, {input.now.value_or(std::time(nullptr)), 0}, report);
  applyBaseline(loaded.baseline, report);
  linkCauses(report.findings, loaded.rules);
  if (!report.hasVerdict() && report.problems.empty())
    report.problems.push_back(nothingJudged(report, evidence, input));
  return report;
}

}  // namespace etcdlint
