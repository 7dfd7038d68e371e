#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/judge.h"
#include "evidence/cluster_state.h"
#include "model/cluster.h"
#include "model/upgrade/requirements.h"
#include "rules/rule_set.h"

// One run of the rules on a cluster, and the parts of it that `gate` and `admit` share. A run uses one
// thread, and several runs may share a ClusterState and the loaded rules.
namespace etcdlint {

struct ReferenceTime {
  Time time;
  TimeSource source = TimeSource::Present;
};

// Returns the time at which to check: the given one, else the dump's capture time, else the present.
ReferenceTime referenceTimeOf(const Cluster& cluster, std::optional<int64_t> given);

// Returns the given time, or else the present.
ReferenceTime presentOr(std::optional<int64_t> given);

// These are the three steps of a run. `openReport` adds a problem and returns false if the input is refused.
bool openReport(Report& report, const LoadedRules& loaded, const Cluster& cluster, ReferenceTime reference);
std::vector<Verdict> judgeAll(const LoadedRules& loaded, const GlobalScope& global);
void fillReport(Report& report, std::vector<Verdict> verdicts, const LoadedRules& loaded,
                const Cluster& cluster, const Input& input);

// Returns the name of the evidence with this id, and how to collect it on this distribution.
MissingEvidence describeMissing(const std::string& id, const Cluster& cluster);

// Returns a problem for each kind of required evidence that is missing, with the command that collects it.
Problems problemsOf(const Requirements& requirements, const std::string& asker, const Cluster& cluster);

// Evaluates every rule on the state. If no rule could be checked, the problem names the input's paths.
Report runRules(const LoadedRules& loaded, const SharedState& state, const Input& input);

}  // namespace etcdlint
