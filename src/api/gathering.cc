#include "api/gathering.h"

#include "scan/gather.h"

namespace etcdlint {

SharedState gatherInput(const Input& input, const InputPlan& inputPlan) {
  return gather(input.paths, inputPlan,
                {input.limits, input.jobs, input.now, input.onFile, input.capture.get()});
}

}  // namespace etcdlint
