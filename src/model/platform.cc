#include "model/platform.h"

#include <algorithm>

#include "base/strings.h"
#include "distribution/missing.h"
#include "model/config/instance_search.h"
#include "model/distribution_search.h"
#include "model/hosts.h"
#include "model/membership/member_search.h"
#include "model/membership/node.h"
#include "model/membership/node_search.h"

namespace etcdlint {

Value hasOperator(const Cluster& cluster) {
  const Distribution& distribution = distributionOf(cluster);
  return distribution.isKnown() ? Value::boolean(distribution.hasOperator)
                                : Value::unknown(missing::kEtcdConfigMaps);
}

Value hasStackedEtcd(const Cluster& cluster) {
  if (topology(cluster).str() == "External") return Value::boolean(false);
  const bool isShown = hasOperator(cluster).isTrue() || !cluster.memo(findEtcdPods).items().empty() ||
                       std::ranges::any_of(recordsIn<Node>(cluster.memo(findNodes)), [](const Node* n) {
                         return n->object.isPresent() && n->member().isPresent();
                       });
  return isShown ? Value::boolean(true) : Value::unknown(missing::kEtcdPods);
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

bool isSingleNode(const Cluster& cluster) {
  return topology(cluster).str() == "SingleReplica" && cluster.memo(findMembers).items().size() <= 1;
}

}  // namespace etcdlint
