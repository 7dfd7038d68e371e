#pragma once

#include "engine/run.h"
#include "etcdlint/admit.h"

namespace etcdlint {

// Changes the evidence.
Report runAdmission(const LoadedRules& loaded, Evidence& evidence, const Input& input,
                    const AdmitOptions& options);

}  // namespace etcdlint
