#include "model/config/instance_search.h"

#include <algorithm>
#include "base/strings.h"
#include "distribution/missing.h"
#include "evidence/assumptions.h"
#include "model/config/instance.h"
#include "model/config/loose_instances.h"
#include "model/disk/host_instances.h"
#include "model/disk/node_files.h"
#include "model/disk/node_files_search.h"
#include "model/membership/node.h"
#include "model/membership/node_search.h"
#include "model/membership/pod.h"
#include "model/openshift/revision.h"
#include "model/openshift/status.h"
#include "model/openshift/variables.h"
#include "model/platform.h"
#include "read/document/objects.h"
#include "value/compare.h"

namespace etcdlint {
namespace {

// Returns the node's own files, or null. A mirror pod may name a file that only they contain.
const NodeFiles* filesOfNode(const Cluster& cluster, const Value& name) {
  const std::vector<const NodeFiles*> all = recordsIn<NodeFiles>(cluster.memo(findNodeFiles));
  const auto found =
      std::ranges::find(all, name.str(), [](const NodeFiles* files) { return files->nodeName.str(); });
  return found != all.end() ? *found : nullptr;
}

Value addObjectInstance(const Cluster& cluster, const Value& pod) {
  Instance& instance = addPodInstance(cluster, pod);
  const Value appliedOn = cluster.assumed().appliedPod(pod).node;
  instance.nodeName = instance.source == Instance::Source::Pod ? pod["spec"]["nodeName"]
                      : appliedOn.isString()                   ? appliedOn
                                                               : nodeNameOfLoose(instance);
  if (instance.source == Instance::Source::Pod) instance.files = filesOfNode(cluster, instance.nodeName);
  const Value statuses = operatorStatus(cluster)["nodeStatuses"];
  for (const Value& status : statuses.items()) {
    if (isSame(status["nodeName"], instance.nodeName) && instance.revision.asInt() != 0 &&
        isSame(status["targetRevision"], instance.revision))
      instance.stage = Instance::Stage::Target;
  }
  return instance.self();
}

Value addRendered(const Cluster& cluster, const Value& revision, const Value& nodeName,
                  Instance::Stage stage) {
  auto& instance = cluster.add<Instance>();
  const auto* known = recordIn<Revision>(revision);
  instance.origin = known != nullptr ? known->origin : nodeName;
  instance.nodeName = nodeName;
  instance.source = Instance::Source::Template;
  instance.stage = stage;
  instance.revision = through<Revision>(revision, &Revision::number);
  instance.makePod = [known, revision, name = nodeName.str()] {
    return known != nullptr ? known->renderFor(name) : revision;
  };
  return instance.self();
}

// Adds the node's current and target revisions. A revision that cannot be read gets an instance whose
// settings are unknown, so that no rule passes for the node.
void addAssigned(const Node& node, ListBuilder& instances) {
  const Cluster& cluster = node.cluster;
  if (node.status.isUnknown()) {
    if (node.pod.isNull() && node.described == nullptr && node.lastStartLog() == nullptr)
      instances.add(
          addRendered(cluster, Value::unknown(missing::kEtcdPods), node.name, Instance::Stage::Current));
    return;
  }
  const int64_t running = parseInt(node.pod["metadata"]["labels"]["revision"].str()).value_or(0);
  const int64_t current = node.currentRevision().asInt();
  const int64_t target = node.targetRevision().asInt();
  for (const auto& [number, stage] : {std::pair(current, Instance::Stage::Current),
                                      {target == current ? 0 : target, Instance::Stage::Target}}) {
    if (number == 0) continue;
    const Value revision = revisionNumbered(cluster, number);
    if (revision.isPresent() || number != running)
      instances.add(addRendered(cluster, revision, node.name, stage));
  }
}

// Returns the names of the nodes that have variables in the template and were not removed.
Values nodesNamedBy(const Revision& revision) {
  Values names;
  for (const NodeVariables* entry :
       recordsIn<NodeVariables>(through<Variables>(revision.variables(), &Variables::nodes))) {
    const Value name = entry->label();
    const auto* variables = recordIn<Variables>(revision.variables());
    if (!entry->node().isNull() && variables->of(name.str()).isPresent()) names.push_back(name);
  }
  return names;
}

void addLatest(const Cluster& cluster, ListBuilder& instances) {
  std::string previousText;
  for (const Revision* revision : recordsIn<Revision>(cluster.memo(findRevisions))) {
    if (!revision->isLatest || std::exchange(previousText, revision->text.str()) == revision->text.str())
      continue;
    const int64_t number = revision->number.asInt();
    for (const Value& name : nodesNamedBy(*revision)) {
      const auto* node = recordIn<Node>(nodeNamed(cluster, name.str()));
      const bool isAssigned =
          node != nullptr && number != 0 &&
          (node->currentRevision().asInt() == number || node->targetRevision().asInt() == number);
      if (!isAssigned) instances.add(addRendered(cluster, revision->self(), name, Instance::Stage::Latest));
    }
  }
}

}  // namespace

bool isEtcdPod(const Value& pod) {
  const Value labels = pod["metadata"]["labels"];
  const bool isLabelled = labels["app"].str() == "etcd" || labels["component"].str() == "etcd" ||
                          nameOf(pod) == "etcd" || nameOf(pod) == "etcd-member";
  return isLabelled && pod["spec"]["containers"].is(Kind::List);
}

Instance& addPodInstance(const Cluster& cluster, const Value& pod) {
  auto& instance = cluster.add<Instance>();
  const bool isMirror = pod["spec"]["nodeName"].isString();
  instance.makePod = [pod] { return pod; };
  instance.source = isMirror ? Instance::Source::Pod : Instance::Source::Manifest;
  instance.origin =
      Value::string(isMirror ? "pod " + nameOf(pod) : "the etcd manifest").at(pod["metadata"]["name"].span());
  instance.revision = revisionOfPod(pod);
  instance.stage = Instance::Stage::Current;
  return instance;
}

Value findEtcdPods(const Cluster& cluster) {
  Values pods;
  bool isComplete = false;
  for (const Collection* collection : {&collections::kEtcdPods, &collections::kSystemEtcdPods}) {
    if (!pods.empty()) break;
    const Value& listed = cluster.objects(*collection);
    std::ranges::copy_if(listed.items(), std::back_inserter(pods), isEtcdPod);
    isComplete = !listed.isPartial() && !pods.empty();
  }
  return Value::list(std::move(pods), isComplete ? Missing() : Missing{std::string(missing::kEtcdPods)});
}

Value findPodInstances(const Cluster& cluster) {
  ListBuilder instances;
  instances.addGapOf(cluster.memo(findEtcdPods));
  for (const Value& pod : cluster.memo(findEtcdPods).items()) instances.add(addObjectInstance(cluster, pod));
  for (const NodeFiles* files : recordsIn<NodeFiles>(cluster.memo(findNodeFiles))) {
    for (const Instance* instance : files->instances) instances.add(instance->self());
  }
  for (Instance* instance : findLooseHostInstances(cluster)) {
    instance->nodeName = nodeNameOfLoose(*instance);
    instances.add(instance->self());
  }
  instances.addAll(Value::list(instancesOfVariables(cluster)));
  return instances.build();
}

Value findInstances(const Cluster& cluster) {
  ListBuilder instances;
  instances.addAll(cluster.memo(findPodInstances));
  instances.addAll(Value::list(instancesOfLogs(cluster, cluster.memo(findPodInstances))));
  instances.addGapOf(cluster.memo(findNodes));
  for (const Node* node : recordsIn<Node>(cluster.memo(findNodes))) addAssigned(*node, instances);
  addLatest(cluster, instances);
  return instances.build();
}

Value findRestoreInstances(const Cluster& cluster) {
  ListBuilder instances;
  instances.addGapOf(cluster.memo(findRestoreTemplates));
  for (const Revision* pod : recordsIn<Revision>(cluster.memo(findRestoreTemplates))) {
    instances.addGapOf(pod->variables());
    for (const Value& name : nodesNamedBy(*pod))
      instances.add(addRendered(cluster, pod->self(), name, Instance::Stage::Restore));
  }
  return instances.build();
}

Value findVariablesInUse(const Cluster& cluster) {
  ListBuilder sets;
  const bool mayHaveOperator = !hasOperator(cluster).isFalse();
  if (mayHaveOperator) {
    sets.addGapOf(cluster.memo(findRevisions));
    sets.addGapOf(cluster.memo(findPodInstances));
  }
  for (const Revision* revision : recordsIn<Revision>(cluster.memo(findRevisions))) {
    if (mayHaveOperator && revision->isInUse) sets.add(revision->variables());
  }
  for (const Instance* instance : recordsIn<Instance>(cluster.memo(findPodInstances))) {
    if (mayHaveOperator || instance->source == Instance::Source::Variables) sets.add(instance->variables());
  }
  return sets.build();
}

Value findVariableSets(const Cluster& cluster) {
  ListBuilder sets;
  sets.addAll(findVariablesInUse(cluster));
  if (!hasOperator(cluster).isFalse()) sets.addAll(cluster.memo(findRestoreVariables));
  return sets.build();
}

}  // namespace etcdlint
