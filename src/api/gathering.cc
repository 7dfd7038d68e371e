#include "api/gathering.h"

#include "model/evidence.h"
#include "model/gather.h"
#include "value/strings.h"

namespace etcdlint {

void gatherInput(const Input& input, const Needs& needs, Evidence& evidence) {
  const Capture* live = input.capture.get();
  if (live != nullptr && live->files.empty())
    evidence.problems.push_back(
        {"", 0, 0, "the live cluster could not be read: " + join(live->failures, "; ")});
  gather(input.paths, needs, {input.now, input.onFile, live != nullptr ? &live->files : nullptr}, evidence);
}

}  // namespace etcdlint
