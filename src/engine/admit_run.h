#pragma once

#include "engine/run.h"
#include "etcdlint/admit.h"
#include "evidence/cluster_state.h"

// Runs `admit`: it simulates the steps and checks the state after each one. Each run keeps its changes in its
// own Overlay, so several threads may run admissions on one ClusterState.
namespace etcdlint {

// Returns the report and the answer for the steps in `options`.
Report runAdmission(const LoadedRules& loaded, const SharedState& state, const Input& input,
                    const AdmitOptions& options);

}  // namespace etcdlint
