#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/judge.h"
#include "evidence/cluster_state.h"
#include "model/cluster.h"
#include "model/upgrade/requirements.h"
#include "rules/rule_set.h"

namespace etcdlint {

struct ReferenceTime {
  Time time;
  TimeSource source = TimeSource::Present;
};

// The time given, else the dump's capture, else the present.
ReferenceTime referenceTimeOf(const Cluster& cluster, std::optional<int64_t> given);

ReferenceTime presentOr(std::optional<int64_t> given);

// The three parts of a run. Opening fails, with a problem, if the input is refused.
bool openReport(Report& report, const LoadedRules& loaded, const Cluster& cluster, ReferenceTime reference);
std::vector<Verdict> judgeAll(const LoadedRules& loaded, const GlobalScope& global);
void fillReport(Report& report, std::vector<Verdict> verdicts, const LoadedRules& loaded,
                const Cluster& cluster, const Input& input);

// Returns the name of the evidence with this id, and how to collect it on this distribution.
MissingEvidence describeMissing(const std::string& id, const Cluster& cluster);

// One for each piece of evidence that is lacking, with the command that collects it.
Problems problemsOf(const Requirements& requirements, const std::string& asker, const Cluster& cluster);

// Judges the evidence by every rule. The input's paths are named if it holds nothing to judge.
Report runRules(const LoadedRules& loaded, const SharedState& state, const Input& input);

}  // namespace etcdlint
