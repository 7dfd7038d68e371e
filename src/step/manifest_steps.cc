#include "step/manifest_steps.h"

#include "distribution/missing.h"
#include "model/config/container.h"
#include "model/config/instance.h"
#include "model/config/instance_search.h"
#include "model/disk/addresses.h"
#include "model/disk/data_directory.h"
#include "model/disk/manifest.h"
#include "model/disk/mounts.h"
#include "model/disk/node_files.h"
#include "model/disk/node_files_search.h"
#include "model/distribution_search.h"
#include "model/hosts.h"
#include "model/membership/member.h"
#include "model/membership/member_search.h"
#include "model/membership/node.h"
#include "model/membership/node_search.h"
#include "model/openshift/placeholders.h"
#include "model/platform.h"
#include "model/upgrade/versions.h"
#include "read/document/objects.h"
#include "source/path.h"
#include "step/outage.h"
#include "value/compare.h"
#include "value/edit.h"

namespace etcdlint {
namespace {

bool isApiServerPod(const Value& pod) {
  return itemNamed(pod["spec"]["containers"], "kube-apiserver").isPresent();
}

[[noreturn]] void askForNode(const Value& pod) {
  throw SyntaxError{pod["metadata"]["name"].span(),
                    "cannot determine which node this manifest is for; use --apply NODE=FILE"};
}

const Node& nodeOfManifest(Simulation& simulation, const Cluster& cluster, const Value& pod,
                           const Value& givenNode) {
  for (const Value& name : {givenNode, pod["spec"]["nodeName"]}) {
    if (name.isString()) return simulation.node(cluster, name);
  }
  const Instance& instance = addPodInstance(cluster, pod);
  const Value name = nodeNameOfLoose(instance);
  const Value address = advertisedAddress(instance);
  for (const Value& found : {name.isString() ? nodeCalled(cluster, name.str()) : Value(),
                             address.isString() ? nodeAt(cluster, address) : Value()}) {
    if (found.isPresent()) return *recordIn<Node>(found);
  }
  askForNode(pod);
}

// Replaces the component's manifest in the node's files. Returns false if it is not among them and the node's
// list of static pods is incomplete.
bool replaceInTree(Simulation& simulation, const NodeFiles& files, const std::string& component,
                   const Value& pod) {
  const std::vector<const Manifest*> manifests = recordsIn<Manifest>(files.manifests);
  const auto old = std::ranges::find(manifests, component, &Manifest::component);
  if (old == manifests.end() && files.manifests.isPartial()) return false;
  const std::string name = old != manifests.end() ? (*old)->name.str() : component + ".yaml";
  simulation.overlay.assumed.manifestsByTree[files.tree->root].emplace_back(Value::string(name), pod);
  // The node's name may have come from the old manifest, so it is recorded explicitly.
  std::ranges::find(simulation.overlay.trees, files.tree->root, &NodeTree::root)->givenNode =
      files.nodeName.str();
  return true;
}

void applyApiServer(Simulation& simulation, const Cluster& cluster, const Value& pod,
                    const Value& givenNode) {
  const std::vector<const NodeFiles*> all = recordsIn<NodeFiles>(cluster.memo(findNodeFiles));
  if (givenNode.isNull() && all.size() > 1) askForNode(pod);
  const auto own = std::ranges::find_if(all, [&givenNode](const NodeFiles* files) {
    return givenNode.isNull() || isSameHostName(files->nodeName.str(), givenNode.str());
  });
  if (own == all.end() || !replaceInTree(simulation, **own, "kube-apiserver", pod))
    simulation.require(Value::unknown(missing::kStaticPods), "kube-apiserver's manifest");
  simulation.requirements.need(cluster.memo(findMembers));
}

void applyTemplate(Simulation& simulation, const Cluster& cluster, const Value& pod) {
  const Value configMap =
      orUnknown(cluster.object(collections::kEtcdConfigMaps, "etcd-pod"), missing::kEtcdConfigMaps);
  simulation.require(configMap, "the etcd-pod template");
  simulation.requirements.need(cluster.memo(findNodes));
  // The template is stored as text. If the text has several documents, the model reads only the first.
  const Value text = stringAt(spanOf(pod.span().text, pod.span().begin));
  simulation.overlay.putObject(withField(configMap, {"data", "pod.yaml"}, text));
}

// Records the pod's node, and whether it changes the etcd image there.
void noteApplied(Simulation& simulation, const Node& node, const Value& pod) {
  Assumptions& assumed = simulation.overlay.assumed;
  const auto* running = recordIn<Instance>(node.instance());
  const Value runningPod = running != nullptr ? running->pod() : Value();
  const bool isSameImage = isSame(etcdContainerOf(runningPod)["image"], etcdContainerOf(pod)["image"]);
  if (!isSameImage) {
    const Value from = running != nullptr ? running->version() : Value();
    const Value to = taggedVersion(pod);
    simulation.requirements.need(to.isString() ? from : Value::unknown(missing::kImageVersion),
                                 "the change of image on " + node.name.str());
    if (from.isString() && to.isString() && !isSame(from, to)) assumed.etcdMoves.emplace_back(from, to);
  }
  assumed.appliedPods.push_back(
      {pod.span(), node.name, !isSameImage || assumed.appliedPod(runningPod).hasNewImage});
}

void replacePod(Simulation& simulation, const Cluster& cluster, const Node& node, const Value& written) {
  noteApplied(simulation, node, written);
  Value pod = withField(written, {"spec", "nodeName"}, {});
  if (namespaceOf(pod).empty())
    pod = withField(pod, {"metadata", "namespace"}, Value::string(distributionOf(cluster).etcdNamespace));
  Values looseCopies;
  bool isChanged = true;
  for (const Instance* instance : recordsIn<Instance>(cluster.memo(findPodInstances))) {
    if (!isSame(instance->nodeName, node.name)) continue;
    if (isSame(withField(instance->pod()["spec"], {"nodeName"}, {}), pod["spec"])) isChanged = false;
    if (instance->source == Instance::Source::Manifest && instance->files == nullptr)
      looseCopies.push_back(instance->pod());
  }
  if (isChanged) restartMemberOn(simulation, node.name.str());
  const bool isInTree = node.files != nullptr && replaceInTree(simulation, *node.files, "etcd", pod);
  for (const Value& copy : looseCopies) simulation.overlay.removeObject(copy);
  if (!node.pod.isNull()) simulation.overlay.putObject(mirrorOf(pod, node.pod));
  if (looseCopies.empty() && (isInTree || !node.pod.isNull())) return;
  // A pod outside a node tree is recognised by its name and its label.
  pod = withField(pod, {"metadata", "name"}, Value::string("etcd").at(pod["metadata"]["name"].span()));
  simulation.overlay.putObject(pod);
}

Value dataPathOf(const Node& node) {
  return through<Instance>(node.instance(),
                           [](const Instance& i) { return hostPathOfSetting(i, "data-dir"); });
}

// Simulates a change of the data directory. The member starts again only if the new directory contains data.
void followData(Simulation& simulation, const std::string& nodeName, const Value& oldPath) {
  const Cluster cluster(simulation.overlay);
  const auto* node = recordIn<Node>(nodeNamed(cluster, nodeName));
  const Value newPath = node != nullptr ? dataPathOf(*node) : Value();
  if (!oldPath.isString() || !newPath.isString() || normalPath(oldPath.str()) == normalPath(newPath.str()))
    return;
  const auto* member = recordIn<Member>(node->member());
  if (node->member().isNull() || (member != nullptr && (member->isAdded() || !member->isStarted()))) return;
  const Value hasData = node->files != nullptr ? recordIn<DataDirectory>(node->files->data())->hasData
                                               : Value::unknown(missing::kDataDirectory);
  simulation.requirements.need(hasData, nodeName + "'s move to " + newPath.str());
  if (!hasData.isFalse()) return;
  simulation.requirements.need(cluster.memo(findMembers));
  if (member != nullptr) stopMember(simulation, *member, "cannot start without its data", false);
}

void applyEtcd(Simulation& simulation, const Cluster& cluster, const Value& written, const Value& givenNode) {
  const Node& node = nodeOfManifest(simulation, cluster, written, givenNode);
  const Value oldPath = dataPathOf(node);
  const std::string name = node.name.str();
  replacePod(simulation, cluster, node, written);
  followData(simulation, name, oldPath);
}

}  // namespace

bool isStaticPod(const Value& object) {
  const std::string& ns = namespaceOf(object);
  const bool isOfControlPlane = ns.empty() || ns == kEtcdNamespace || ns == "kube-system";
  return object["kind"].str() == "Pod" && isOfControlPlane &&
         (isEtcdPod(object) || etcdContainerOf(object).isPresent() || isApiServerPod(object));
}

Value mirrorOf(const Value& manifest, const Value& before) {
  const Value labels = mergedMaps(before["metadata"]["labels"], manifest["metadata"]["labels"]);
  const Value metadata = withField(before["metadata"], {"labels"}, labels);
  return withField(withField(withField(manifest, {"metadata"}, metadata), {"status"}, before["status"]),
                   {"spec", "nodeName"}, before["spec"]["nodeName"]);
}

void applyStaticPod(Simulation& simulation, const Value& pod, const Value& givenNode) {
  if (const Value fault = faultOfPod(pod); !fault.str().empty())
    throw SyntaxError{fault.span(),
                      "the kubelet would ignore this manifest, and stop the pod: it " + fault.str()};
  const Cluster cluster(simulation.overlay);
  const bool isOperatorCluster = hasOperator(cluster).isTrue();
  if (isApiServerPod(pod)) {
    applyApiServer(simulation, cluster, pod, givenNode);
  } else if (isOperatorCluster && givenNode.isNull() && !placeholdersInPod(pod).items().empty()) {
    applyTemplate(simulation, cluster, pod);
  } else {
    applyEtcd(simulation, cluster, pod, givenNode);
  }
  if (isOperatorActive(cluster))
    simulation.notice("operator-reverts", pod["metadata"]["name"].span(),
                      "an operator owns this manifest, and would revert the edit with its next revision");
}

}  // namespace etcdlint
