#include "engine/admit_run.h"

#include <fmt/core.h>

#include "base/strings.h"
#include "engine/answer.h"
#include "engine/changes.h"
#include "engine/gate_run.h"
#include "step/restore_step.h"
#include "step/steps.h"

namespace etcdlint {
namespace {

class Admission {
 public:
  Admission(const LoadedRules& loaded, Overlay& overlay, Time now)
      : loaded_(loaded), overlay_(overlay), now_(now), changes_(loaded, judgeState()) {}

  // Simulates the steps in order. It stops at a step that cannot be simulated, because the later steps would
  // start from a wrong state.
  void applyAll(const std::vector<ReadStep>& steps, Report& report) {
    std::vector<Collection> collections = collections::all();
    std::ranges::copy(inputPlanOf(loaded_.rules).collections, std::back_inserter(collections));
    std::string written;
    Simulation simulation{overlay_, collections, [&] { changes_.addState(judgeState(), written); },
                          [this](const std::string& node) { return changes_.keepsDown(node); }};
    for (const ReadStep& step : steps) {
      written = step.written;
      const bool isApplied = applyOne(step, simulation);
      addProblems(problemsOf(std::exchange(simulation.requirements, {}), written, Cluster(overlay_)));
      if (!isApplied) break;
    }
    Changes::Losses byName;
    for (const auto& [cause, rules] : changes_.losses())
      byName[{cause.first, describeMissing(cause.second, Cluster(overlay_)).name}].insert(rules.begin(),
                                                                                          rules.end());
    for (const auto& [cause, rules] : byName) {
      addProblems({{"", 0, 0,
                    fmt::format("after {}, {} can no longer be checked; missing: {}", cause.first,
                                join({rules.begin(), rules.end()}, ", "), cause.second)}});
    }
    report.notices.insert(report.notices.end(), simulation.notices.begin(), simulation.notices.end());
  }

  void fill(Report& report, const Input& input) const {
    report.findings = changes_.pastFindings();
    fillReport(report, changes_.finalVerdicts(), loaded_, Cluster(overlay_), input);
  }

 private:
  std::vector<Verdict> judgeState() const {
    const Cluster cluster(overlay_);
    return judgeAll(loaded_, GlobalScope(cluster, now_));
  }

  bool applyOne(const ReadStep& step, Simulation& simulation) {
    try {
      simulation.apply(step);
      return true;
    } catch (const SyntaxError& error) {
      Problem problem = problemAt(error);
      if (error.span.text == step.argument.span().text)
        problem = {"", 0, 0, step.written + ": " + error.message};
      addProblems({problem});
    } catch (const LacksEvidence&) {
      return false;
    }
    return false;
  }

  void addProblems(const Problems& problems) {
    overlay_.problems().insert(overlay_.problems().end(), problems.begin(), problems.end());
  }

  const LoadedRules& loaded_;
  Overlay& overlay_;
  const Time now_;
  Changes changes_;
};

void judgeAge(const Cluster& cluster, Time now, std::optional<int64_t> maxAgeSeconds, Report& report) {
  const auto age = ageBeyond(maxAgeSeconds.value_or(GateOptions().maxAgeSeconds), cluster, now);
  if (age && maxAgeSeconds) report.problems.push_back(tooOld(*age));
  if (age && !maxAgeSeconds)
    report.notices.push_back(
        {"old-evidence", "the evidence is " + *age + " old; use --max-age to refuse old evidence"});
}

Answer answerOfAdmission(const Report& report, const AdmitOptions& options) {
  const std::vector<const Finding*> blockers = blockersOf(report, options.blocksFrom);
  if (!blockers.empty()) return answerNo(Decision::Refuse, *blockers.front(), blockers.size(), report);
  return answerYes(
      Decision::Admit,
      options.steps.size() == 1 ? "the step introduces no error" : "the steps introduce no error", report);
}

}  // namespace

Report runAdmission(const LoadedRules& loaded, const SharedState& state, const Input& input,
                    const AdmitOptions& options) {
  Overlay overlay(state);
  const ReferenceTime reference = presentOr(input.now);
  Problems stepProblems;
  const std::vector<ReadStep> steps = readSteps(options.steps, input.limits, stepProblems);
  if (std::ranges::count(steps, Step::Kind::Restore, &ReadStep::kind) > 0) setBackupsAside(overlay);
  Report report;
  report.mode = "admit";
  report.reviewUid = reviewUidOf(steps);
  const bool canBeJudged = openReport(report, loaded, Cluster(overlay), reference);
  report.problems.insert(report.problems.end(), stepProblems.begin(), stepProblems.end());
  if (canBeJudged) {
    judgeAge(Cluster(overlay), reference.time, options.maxAgeSeconds, report);
    Admission admission(loaded, overlay, reference.time);
    if (stepProblems.empty()) admission.applyAll(steps, report);
    admission.fill(report, input);
  }
  report.answer = answerOfAdmission(report, options);
  return report;
}

}  // namespace etcdlint
