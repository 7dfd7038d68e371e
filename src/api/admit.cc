#include "etcdlint/admit.h"
#include "api/gathering.h"
#include "api/masking.h"
#include "engine/admit_run.h"
#include "evidence/evidence.h"

namespace etcdlint {

Report admit(const RuleSet& rules, const Input& input, const AdmitOptions& options) {
  Evidence evidence(input.limits, input.jobs);
  gatherInput(input, inputPlanOf(rules.loaded().rules), evidence);
  return masked(runAdmission(rules.loaded(), evidence, input, options));
}

}  // namespace etcdlint
