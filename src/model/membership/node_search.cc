#include "model/membership/node_search.h"

#include <algorithm>
#include <map>

#include "distribution/missing.h"
#include "model/config/instance.h"
#include "model/config/instance_search.h"
#include "model/disk/addresses.h"
#include "model/disk/node_files.h"
#include "model/disk/node_files_search.h"
#include "model/hosts.h"
#include "model/membership/member.h"
#include "model/membership/member_search.h"
#include "model/membership/node.h"
#include "model/openshift/status.h"
#include "read/document/objects.h"
#include "value/compare.h"

namespace etcdlint {
namespace {

bool hasRole(const Value& node, const char* role) {
  return node["metadata"]["labels"].find(std::string("node-role.kubernetes.io/") + role) != nullptr;
}

// Returns the Node objects that should run etcd. If any node has the role `etcd`, only that role counts.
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
  return instance.nodeName.isString() &&
         (instance.source == Instance::Source::Manifest || instance.runsOnHost());
}

bool isOnNode(const Member& member, const Node& node) {
  if (isSameHostName(member.name().str(), node.name.str())) return true;
  return node.described != nullptr &&
         (isSame(node.described->givenSetting("name"), member.name()) ||
          listContains(member.hosts(), advertisedAddress(*node.described)).isTrue());
}

class NodeFinder {
 public:
  explicit NodeFinder(const Cluster& cluster)
      : cluster_(cluster), statuses_(operatorStatus(cluster)["nodeStatuses"]) {}

  void addFromApi() {
    const Value& objects = cluster_.objects(collections::kNodes);
    for (const Value& object : etcdNodesAmong(objects.items())) nodeFor(object["metadata"]["name"]);
    for (const Value& pod : cluster_.memo(findEtcdPods).items()) {
      if (const Value name = pod["spec"]["nodeName"]; name.isString()) nodeFor(name).pod = pod;
    }
    // The operator keeps the entry of a deleted node for a while.
    const bool absenceIsProof = !objects.isPartial() && !cluster_.memo(findEtcdPods).isPartial();
    for (const Value& status : statuses_.items()) {
      const Value name = status["nodeName"];
      const bool isGone = absenceIsProof && !byName.contains(name.str()) &&
                          cluster_.object(collections::kNodes, name.str()).isNull();
      if (name.isString() && !isGone) nodeFor(name).status = status;
    }
  }

  // Adds the nodes that have files in the input. A single loose file adds no node to a complete list.
  void addFromFiles(bool isPartial) {
    for (const NodeFiles* files : recordsIn<NodeFiles>(cluster_.memo(findNodeFiles))) {
      const bool runsEtcd = !files->instances.empty() || files->expectsEtcdPod().isTrue() ||
                            files->find(places::kData).exists();
      if (!runsEtcd && !byName.contains(files->nodeName.str())) continue;
      Node& node = nodeFor(files->nodeName);
      if (node.files == nullptr || !files->instances.empty()) node.files = files;
    }
    for (const Instance* instance : recordsIn<Instance>(cluster_.memo(findPodInstances))) {
      if (!isDescribedByFile(*instance) || (!isPartial && !byName.contains(instance->nodeName.str())))
        continue;
      Node& node = nodeFor(instance->nodeName);
      if (node.described == nullptr) node.described = instance;
    }
  }

  void addFromMembers() {
    for (const Member* member : recordsIn<Member>(cluster_.memo(findMembers))) {
      const bool isKnown = std::ranges::any_of(
          byName, [member](const auto& entry) { return isOnNode(*member, *entry.second); });
      if (!member->name().str().empty() && !member->isBootstrap() && !member->isAdded() && !isKnown)
        nodeFor(member->name());
    }
  }

  std::map<std::string, Node*> byName;

 private:
  Node& nodeFor(const Value& name) {
    Node*& node = byName[name.str()];
    if (node != nullptr) return *node;
    node = &cluster_.add<Node>();
    node->object = orUnknown(cluster_.object(collections::kNodes, name.str()), missing::kNodes);
    node->name = node->object.isPresent() ? node->object["metadata"]["name"] : name;
    if (statuses_.isUnknown()) node->status = statuses_;
    return *node;
  }

  const Cluster& cluster_;
  const Value statuses_;
};

}  // namespace

Value findNodes(const Cluster& cluster) {
  NodeFinder finder(cluster);
  finder.addFromApi();
  const bool isListed = !finder.byName.empty();
  const bool isPartial = cluster.objects(collections::kNodes).isPartial() || !isListed;
  finder.addFromFiles(isPartial);
  if (!isListed) finder.addFromMembers();
  Values nodes;
  for (const auto& [name, node] : finder.byName) nodes.push_back(node->self());
  return Value::list(std::move(nodes), isPartial ? Missing{std::string(missing::kNodes)} : Missing());
}

}  // namespace etcdlint
