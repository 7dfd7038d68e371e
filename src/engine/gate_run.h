#pragma once

#include "engine/run.h"
#include "etcdlint/gate.h"
#include "evidence/cluster_state.h"

// Runs `gate`, which decides whether an upgrade may start. Each run has its own Overlay and Cluster, so
// several threads may run gates on one ClusterState.
namespace etcdlint {

// Returns the report and the answer for the upgrade in `options`.
Report runGate(const LoadedRules& loaded, const SharedState& state, const Input& input,
               const GateOptions& options);

// Returns the age of the evidence, such as "3 days", or nothing if it is unknown or within `maxAgeSeconds`.
std::optional<std::string> ageBeyond(int64_t maxAgeSeconds, const Cluster& cluster, Time now);

// Returns the problem to report when the evidence is older than --max-age allows.
Problem tooOld(const std::string& age);

}  // namespace etcdlint
