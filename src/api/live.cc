#include "etcdlint/live.h"
#include "engine/rule_set.h"
#include "live/capture.h"
#include "source/pack.h"

namespace etcdlint {

Capture capture(const RuleSet& rules, const LiveOptions& options) {
  return captureCluster(needsOf(rules.loaded().rules), options);
}

std::string archiveOf(const Capture& capture) {
  MemoryFiles members;
  for (const auto& [path, bytes] : capture.files) members["etcdlint-collection/" + path] = bytes;
  return packTarGz(members, capture.time);
}

}  // namespace etcdlint
