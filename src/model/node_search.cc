#include "model/node_search.h"

#include <algorithm>
#include <map>

#include "model/member.h"
#include "model/missing.h"
#include "model/node.h"
#include "model/state.h"
#include "read/objects.h"

namespace etcdlint {
namespace {

bool hasRole(const Value& node, const char* role) {
  return node["metadata"]["labels"].find(std::string("node-role.kubernetes.io/") + role) != nullptr;
}

// Where a distribution has a role for etcd, its control-plane nodes need not run it.
Values etcdNodesAmong(const Values& objects) {
  const bool hasOwnRole =
      std::ranges::any_of(objects, [](const Value& node) { return hasRole(node, "etcd"); });
  Values found;
  std::ranges::copy_if(objects, std::back_inserter(found), [hasOwnRole](const Value& node) {
    return !nameOf(node).empty() && (hasOwnRole ? hasRole(node, "etcd")
                                                : hasRole(node, "master") || hasRole(node, "control-plane") ||
                                                      hasRole(node, "arbiter"));
  });
  return found;
}

}  // namespace

Value findNodes(const Cluster& cluster) {
  const Value& objects = cluster.objects(collections::kNodes);
  const Value statuses = operatorStatus(cluster)["nodeStatuses"];
  std::map<std::string, Node*> byName;
  const auto nodeFor = [&](const Value& name) -> Node& {
    Node*& node = byName[name.str()];
    if (node != nullptr) return *node;
    node = &cluster.add<Node>();
    node->object = orUnknown(cluster.object(collections::kNodes, name.str()), missing::kNodes);
    node->name = node->object.isPresent() ? node->object["metadata"]["name"] : name;
    if (statuses.isUnknown()) node->status = statuses;
    return *node;
  };

  for (const Value& object : etcdNodesAmong(objects.items())) nodeFor(object["metadata"]["name"]);
  for (const Value& pod : cluster.etcdPods().items()) {
    if (const Value name = pod["spec"]["nodeName"]; name.isString()) nodeFor(name).pod = pod;
  }
  // The operator's entry outlives a deleted node for a while.
  const bool absenceIsProof = !objects.isPartial() && !cluster.etcdPods().isPartial();
  for (const Value& status : statuses.items()) {
    const Value name = status["nodeName"];
    const bool isGone = absenceIsProof && !byName.contains(name.str()) &&
                        cluster.object(collections::kNodes, name.str()).isNull();
    if (name.isString() && !isGone) nodeFor(name).status = status;
  }

  const bool isPartial = objects.isPartial() || byName.empty();
  for (const Member* member :
       byName.empty() ? recordsIn<Member>(cluster.members()) : std::vector<const Member*>()) {
    if (!member->name().str().empty() && !member->isBootstrap()) nodeFor(member->name());
  }
  Values nodes;
  for (const auto& [name, node] : byName) nodes.push_back(node->self());
  return Value::list(std::move(nodes), isPartial ? Missing{std::string(missing::kNodes)} : Missing());
}

}  // namespace etcdlint
