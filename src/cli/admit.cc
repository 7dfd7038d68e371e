#include "commands.h"
#include "delivery.h"

namespace etcdlint::cli {

int runAdmit(const Options& options) {
  const AdmitOptions question{options.steps, options.maxAge, options.failOn.value_or(Severity::Error)};
  return judgeAndDeliver(options, [&question](const RuleSet& rules, const Input& input) {
    return admit(rules, input, question);
  });
}

}  // namespace etcdlint::cli
