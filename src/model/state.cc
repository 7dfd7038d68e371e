#include "model/state.h"

#include <re2/re2.h>

#include <algorithm>

#include "model/disk/node_files.h"
#include "model/evidence.h"
#include "model/hosts.h"
#include "model/member.h"
#include "model/missing.h"
#include "model/node.h"
#include "value/strings.h"

namespace etcdlint {

Value hasOperator(const Cluster& cluster) {
  if (topology(cluster).str() == "External") return Value::boolean(false);
  for (const Collection* collection : {&collections::kEtcdOperator, &collections::kEtcdConfigMaps,
                                       &collections::kEtcdPods, &collections::kEtcdSecrets}) {
    if (!cluster.objects(*collection).items().empty()) return Value::boolean(true);
  }
  const auto isOperators = [](const LooseVariables& set) {
    return std::ranges::any_of(set.entries.items(), [](const Value& entry) {
      return entry["name"].str() == "ALL_ETCD_ENDPOINTS" || entry["name"].str().ends_with("_ETCD_URL_HOST");
    });
  };
  if (cluster.object(collections::kClusterOperators, "etcd").isPresent() ||
      std::ranges::any_of(cluster.evidence().variables, isOperators))
    return Value::boolean(true);
  const Evidence& evidence = cluster.evidence();
  bool isOtherKind = !cluster.etcdPods().items().empty() || !evidence.units.empty() ||
                     !evidence.envFiles.empty() || !evidence.etcdConfigs.empty() ||
                     !evidence.masterConfigs.empty();
  for (const NodeFiles* files : recordsIn<NodeFiles>(cluster.nodeFiles())) {
    if (files->hasOperator()) return Value::boolean(true);
    isOtherKind = isOtherKind || !files->instances.empty() || !files->apiServers().items().empty() ||
                  !files->masterConfig().isNull();
  }
  return isOtherKind ? Value::boolean(false) : Value::unknown(missing::kEtcdConfigMaps);
}

Value hasStackedEtcd(const Cluster& cluster) {
  if (topology(cluster).str() == "External") return Value::boolean(false);
  const bool isShown = hasOperator(cluster).isTrue() || !cluster.etcdPods().items().empty() ||
                       std::ranges::any_of(recordsIn<Node>(cluster.nodes()), [](const Node* n) {
                         return n->object.isPresent() && n->member().isPresent();
                       });
  return isShown ? Value::boolean(true) : Value::unknown(missing::kEtcdPods);
}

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

Value topology(const Cluster& cluster) {
  const Value status =
      orUnknown(cluster.object(collections::kInfrastructures, "cluster")["status"], missing::kInfrastructure);
  const Value declared = status["controlPlaneTopology"];
  // The field came with the first topology other than this one.
  return declared.isNull() ? Value::string("HighlyAvailable").at(status.span()) : declared;
}

Value ipFamily(const Cluster& cluster) {
  const Value network = cluster.object(collections::kNetworks, "cluster");
  for (const Value& ranges : {network["status"]["serviceNetwork"], network["spec"]["serviceNetwork"]}) {
    if (ranges.items().empty()) continue;
    const Value& first = ranges.items().front();
    const int family = familyOf(split(first.str(), '/').front());
    if (family != 0) return Value::integer(family).at(first.span());
  }
  return Value::unknown(missing::kNetwork);
}

std::optional<Time> newestHeartbeat(const Cluster& cluster) {
  std::optional<Time> time;
  for (const Value& node : cluster.objects(collections::kNodes).items()) {
    const Value conditions = node["status"]["conditions"];
    for (const Value& condition : conditions.items())
      time = std::max(time, parseRfc3339(condition["lastHeartbeatTime"].str()));
  }
  return time;
}

Value capturedAt(const Cluster& cluster) {
  std::optional<Time> time = cluster.evidence().timestamp;
  if (!time && cluster.evidence().isDump) time = newestHeartbeat(cluster);
  return time ? Value::timestamp({time->seconds, 0}) : Value();
}

bool isSingleNode(const Cluster& cluster) {
  return topology(cluster).str() == "SingleReplica" && cluster.members().items().size() <= 1;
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

bool isRollingOut(const Cluster& cluster) {
  const Value status = operatorStatus(cluster);
  const Value nodes = status["nodeStatuses"];
  return std::ranges::any_of(nodes.items(), [&status](const Value& node) {
    return node["currentRevision"].asInt() != status["latestAvailableRevision"].asInt();
  });
}

bool isScaling(const Cluster& cluster) {
  return !cluster.evidence().assumed.deletedNodes.empty() ||
         std::ranges::any_of(recordsIn<Member>(cluster.members()),
                             [](const Member* m) { return m->isLearner().isTrue() || !m->isStarted(); }) ||
         std::ranges::any_of(recordsIn<Node>(cluster.nodes()),
                             [](const Node* n) { return n->isJoining() || n->isLeaving(); });
}

}  // namespace etcdlint
