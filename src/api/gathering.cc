#include "api/gathering.h"

#include "base/strings.h"
#include "evidence/evidence.h"
#include "scan/gather.h"

namespace etcdlint {

void gatherInput(const Input& input, const InputPlan& inputPlan, Evidence& evidence) {
  const Capture* live = input.capture.get();
  if (live != nullptr && live->files.empty())
    evidence.problems.push_back(
        {"", 0, 0, "the live cluster could not be read: " + join(live->failures, "; ")});
  gather(input.paths, inputPlan, {input.now, input.onFile, live != nullptr ? &live->files : nullptr},
         evidence);
}

}  // namespace etcdlint
