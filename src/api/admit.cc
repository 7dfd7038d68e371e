#include "etcdlint/admit.h"
#include "api/gathering.h"
#include "api/masking.h"
#include "engine/admit_run.h"
#include "evidence/evidence.h"

namespace etcdlint {

Report admit(const RuleSet& rules, const Input& input, const AdmitOptions& options) {
  const SharedState state = gatherInput(input, rules);
  return masked(runAdmission(rules.loaded(), state, input, options));
}

}  // namespace etcdlint
