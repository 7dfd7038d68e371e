#pragma once

#include "engine/run.h"
#include "etcdlint/gate.h"
#include "evidence/cluster_state.h"

namespace etcdlint {

Report runGate(const LoadedRules& loaded, const SharedState& state, const Input& input,
               const GateOptions& options);

// How old the evidence is, as words, if it is older than this.
std::optional<std::string> ageBeyond(int64_t maxAgeSeconds, const Cluster& cluster, Time now);

// The problem of evidence that is too old.
Problem tooOld(const std::string& age);

}  // namespace etcdlint
