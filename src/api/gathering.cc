#include "api/gathering.h"

#include "base/strings.h"
#include "rules/rule_set.h"
#include "scan/gather.h"

namespace etcdlint {

SharedState gatherInput(const Input& input, const InputPlan& inputPlan) {
  return gather(input.paths, inputPlan,
                {input.limits, input.jobs, input.now, input.onFile, input.capture.get(),
                 lowerAscii(input.distribution)});
}

SharedState gatherInput(Input input, const RuleSet& rules) {
  if (input.distribution.empty()) input.distribution = rules.loaded().distribution;
  return gatherInput(input, inputPlanOf(rules.loaded().rules));
}

}  // namespace etcdlint
