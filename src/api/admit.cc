#include "etcdlint/admit.h"
#include "api/gathering.h"
#include "engine/admit_run.h"
#include "model/evidence.h"

namespace etcdlint {

Report admit(const RuleSet& rules, const Input& input, const AdmitOptions& options) {
  Evidence evidence;
  gatherInput(input, needsOf(rules.loaded().rules), evidence);
  return runAdmission(rules.loaded(), evidence, input, options);
}

}  // namespace etcdlint
