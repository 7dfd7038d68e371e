#include "model/openshift/status.h"

#include <re2/re2.h>

#include <algorithm>

#include "distribution/missing.h"
#include "model/membership/member.h"

namespace etcdlint {

Value openShiftVersion(const Cluster& cluster) {
  const Value status = cluster.object(collections::kClusterVersions, "version")["status"];
  return orUnknown(status["desired"]["version"], missing::kClusterVersion);
}

std::optional<int> openShiftMinor(const Cluster& cluster) {
  static const RE2 pattern(R"(^([4-9])\.(\d{1,2})\b)");
  int major = 0;
  int minor = 0;
  if (!RE2::PartialMatch(openShiftVersion(cluster).str(), pattern, &major, &minor)) return std::nullopt;
  return (major - 4) * 100 + minor;
}

Value operatorStatus(const Cluster& cluster) {
  return orUnknown(cluster.object(collections::kEtcdOperator, "cluster")["status"], missing::kOperatorStatus);
}

std::set<int64_t> revisionsInUse(const Value& status) {
  std::set<int64_t> numbers = {status["latestAvailableRevision"].asInt()};
  const Value nodes = status["nodeStatuses"];
  for (const Value& node : nodes.items())
    numbers.insert({node["currentRevision"].asInt(), node["targetRevision"].asInt()});
  numbers.erase(0);
  return numbers;
}

bool isInstalling(const Cluster& cluster) {
  const Value history = cluster.object(collections::kClusterVersions, "version")["status"]["history"];
  if (!history.items().empty()) {
    return std::ranges::none_of(history.items(),
                                [](const Value& entry) { return entry["state"].str() == "Completed"; });
  }
  const Value bootstrap = cluster.object(collections::kBootstrapStatus, "bootstrap")["data"]["status"];
  if (bootstrap.isString()) return bootstrap.str() != "complete";
  return bootstrapAddress(cluster).isPresent();
}

bool isRollingOut(const Cluster& cluster) {
  const Value status = operatorStatus(cluster);
  const Value nodes = status["nodeStatuses"];
  return std::ranges::any_of(nodes.items(), [&status](const Value& node) {
    return node["currentRevision"].asInt() != status["latestAvailableRevision"].asInt();
  });
}

}  // namespace etcdlint
