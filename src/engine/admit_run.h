#pragma once

#include "engine/run.h"
#include "etcdlint/admit.h"
#include "evidence/cluster_state.h"

namespace etcdlint {

// Keeps the changes in an overlay of its own, so several threads may run admissions on one state.
Report runAdmission(const LoadedRules& loaded, const SharedState& state, const Input& input,
                    const AdmitOptions& options);

}  // namespace etcdlint
