#include "etcdlint/live.h"
#include "live/capture.h"
#include "rules/rule_set.h"
#include "source/pack.h"
#include "source/walk.h"

namespace etcdlint {

Capture capture(const RuleSet& rules, const LiveOptions& options) {
  return captureCluster(inputPlanOf(rules.loaded().rules), options);
}

std::string archiveOf(const Capture& capture) {
  MemoryFiles members;
  for (const auto& [path, bytes] : capture.files) members["etcdlint-collection/" + path] = bytes;
  return packTarGz(members, capture.time);
}

}  // namespace etcdlint
