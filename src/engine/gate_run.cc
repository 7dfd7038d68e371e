#include "engine/gate_run.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include "engine/answer.h"
#include "evidence/overlay.h"

namespace etcdlint {
namespace {

// Returns the version without a leading `v` or a build suffix. If it is malformed, or its major version does
// not match `majors`, this adds a problem and returns an empty string.
std::string plainVersion(const std::string& given, std::string_view option, const std::string& majors,
                         std::string_view example, Problems& problems) {
  const RE2 pattern("[vV]?(" + majors + R"(\.(?:0|[1-9]\d{0,2})(?:\.(?:0|[1-9]\d{0,3}))?)(?:[-+][\w.+-]+)?)");
  std::string plain;
  if (!given.empty() && !RE2::FullMatch(given, pattern, &plain))
    problems.push_back(
        {"", 0, 0, fmt::format("{} '{}' is not a version such as {}", option, given, example)});
  return plain;
}

Answer answerOfGate(const Report& report, const Goal& goal, Severity blocksFrom) {
  const std::vector<const Finding*> blockers = blockersOf(report, blocksFrom);
  const auto lasting = std::ranges::find(blockers, false, &Finding::transient);
  if (lasting != blockers.end()) return answerNo(Decision::Stop, **lasting, blockers.size(), report);
  if (!blockers.empty()) return answerNo(Decision::Wait, *blockers.front(), blockers.size(), report);
  const std::string to = !goal.version.empty() ? goal.version : "etcd " + goal.etcdVersion;
  const bool hasTarget = !goal.version.empty() || !goal.etcdVersion.empty();
  return answerYes(Decision::Go,
                   hasTarget ? "nothing blocks the upgrade to " + to : "nothing blocks an upgrade", report);
}

}  // namespace

std::optional<std::string> ageBeyond(int64_t maxAgeSeconds, const Cluster& cluster, Time now) {
  const std::optional<Time> taken = evidenceTimeOf(cluster);
  if (!taken || now.seconds - taken->seconds <= maxAgeSeconds) return std::nullopt;
  return formatRoughly(std::min(now.seconds - taken->seconds, INT64_MAX / kNanosPerSecond) * kNanosPerSecond);
}

Problem tooOld(const std::string& age) {
  return {"", 0, 0,
          "the evidence is " + age +
              " old, which is more than --max-age allows; use --live, or collect it again"};
}

Report runGate(const LoadedRules& loaded, const SharedState& state, const Input& input,
               const GateOptions& options) {
  const Overlay overlay(state);
  const Cluster cluster(overlay);
  const ReferenceTime reference = presentOr(input.now);
  Problems own;
  const Goal goal{true, plainVersion(options.version, "--to", "[13-9]", "4.19.3 or 1.34.2", own),
                  plainVersion(options.etcdVersion, "--to-etcd", "[3-9]", "3.6.5", own)};
  Report report;
  report.mode = "gate";
  if (openReport(report, loaded, cluster, reference)) {
    if (const auto age = ageBeyond(options.maxAgeSeconds, cluster, reference.time)) {
      own.push_back(tooOld(*age));
      // Old findings must not decide the answer: a rollout may have ended, or certificates been renewed.
      report.answer = Answer{Decision::CannotTell, own.back().message};
    }
    std::ranges::copy(problemsOf(requirementsOfUpgrade(cluster, goal.version, !goal.etcdVersion.empty()),
                                 "the gate", cluster),
                      std::back_inserter(own));
    std::vector<Verdict> verdicts = judgeAll(loaded, GlobalScope(cluster, reference.time, goal));
    // An unreadable file is often the cause of missing evidence, so its problem comes first.
    overlay.problems().insert(overlay.problems().end(), own.begin(), own.end());
    fillReport(report, std::move(verdicts), loaded, cluster, input);
  }
  if (!report.answer) report.answer = answerOfGate(report, goal, options.blocksFrom);
  return report;
}

}  // namespace etcdlint
