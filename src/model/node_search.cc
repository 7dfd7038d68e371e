#include "model/node_search.h"

#include <algorithm>
#include <map>

#include "model/disk/addresses.h"
#include "model/disk/node_files.h"
#include "model/hosts.h"
#include "model/instance.h"
#include "model/member.h"
#include "model/missing.h"
#include "model/node.h"
#include "model/state.h"
#include "read/objects.h"
#include "value/compare.h"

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

bool isDescribedByFile(const Instance& instance) {
  return instance.nodeName.isString() && (instance.source == "manifest" || instance.runsOnHost());
}

bool isOnNode(const Member& member, const Node& node) {
  if (isSameHostName(member.name().str(), node.name.str())) return true;
  return node.described != nullptr &&
         (isSame(node.described->givenSetting("name"), member.name()) ||
          listContains(member.hosts(), advertisedAddress(*node.described)).isTrue());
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

  const bool isListed = !byName.empty();
  const bool isPartial = objects.isPartial() || !isListed;
  for (const NodeFiles* files : recordsIn<NodeFiles>(cluster.nodeFiles())) {
    const bool runsEtcd =
        !files->instances.empty() || files->expectsEtcdPod().isTrue() || files->find(places::kData).exists();
    Node* node = runsEtcd || byName.contains(files->nodeName.str()) ? &nodeFor(files->nodeName) : nullptr;
    if (node != nullptr && (node->files == nullptr || !files->instances.empty())) node->files = files;
  }
  for (const Instance* instance : recordsIn<Instance>(cluster.podInstances())) {
    if (!isDescribedByFile(*instance) || (!isPartial && !byName.contains(instance->nodeName.str()))) continue;
    Node& node = nodeFor(instance->nodeName);
    if (node.described == nullptr) node.described = instance;
  }
  for (const Member* member :
       isListed ? std::vector<const Member*>() : recordsIn<Member>(cluster.members())) {
    const bool isKnown =
        std::ranges::any_of(byName, [member](const auto& entry) { return isOnNode(*member, *entry.second); });
    if (!member->name().str().empty() && !member->isBootstrap() && !isKnown) nodeFor(member->name());
  }
  Values nodes;
  for (const auto& [name, node] : byName) nodes.push_back(node->self());
  return Value::list(std::move(nodes), isPartial ? Missing{std::string(missing::kNodes)} : Missing());
}

}  // namespace etcdlint
