#include "model/backup/initial_cluster.h"

#include <map>
#include <set>

#include "base/strings.h"
#include "distribution/missing.h"
#include "evidence/evidence.h"
#include "model/cluster.h"
#include "model/config/container.h"
#include "model/config/instance.h"
#include "model/config/instance_search.h"
#include "model/config/peers.h"
#include "model/config/settings.h"
#include "model/membership/node.h"
#include "value/print.h"

namespace etcdlint {
namespace {

// Adds a record for the flags of `snapshot restore`. Their defaults create a one-member cluster on loopback.
InitialCluster& addCommand(const Cluster& cluster, const Value& flags) {
  const auto flag = [&flags](const char* name, const char* otherwise) {
    return flags[name].isNull() ? Value::string(otherwise).at(flags.span()) : flags[name];
  };
  auto& initial = cluster.add<InitialCluster>();
  initial.origin = Value::string("the restore command").at(flags.span());
  initial.isRestore = true;
  initial.name = flag("name", "default");
  initial.members =
      urlsInSetting(cluster, "initial-cluster", flag("initial-cluster", "default=http://localhost:2380"));
  initial.peerUrls = urlsInSetting(cluster, "initial-advertise-peer-urls",
                                   flag("initial-advertise-peer-urls", "http://localhost:2380"));
  return initial;
}

// Returns the flags with which one of the pod's containers restores a snapshot, or null if none can be read.
Value restoreFlagsOf(const Instance& instance) {
  for (const Value& spec : containerSpecsOf(instance.pod())) {
    const std::string words = toProse(spec["command"]) + toProse(spec["args"]);
    for (const char* program : {"etcdctl", "etcdutl"}) {
      if (!contains(words, program) || !contains(words, "--initial-cluster")) continue;
      for (const shell::Call& call : readContainer(instance.cluster, spec, program).trace.calls) {
        if (Value flags = flagMapOf(call); !flags["initial-cluster"].isNull()) return flags;
      }
    }
  }
  return {};
}

// Adds a record for the instance's settings. Returns null if they do not start a new cluster.
InitialCluster* addOfSettings(const Instance& instance) {
  const Cluster& cluster = instance.cluster;
  const Value members = instance.givenSetting("initial-cluster");
  const bool isNew = instance.isRestore() || instance.setting("initial-cluster-state").str() == "new";
  if (!isNew || members.str().empty()) return nullptr;
  auto& initial = cluster.add<InitialCluster>();
  initial.isRestore = instance.isRestore();
  initial.name = instance.setting("name");
  initial.members = urlsInSetting(cluster, "initial-cluster", members);
  initial.peerUrls =
      urlsInSetting(cluster, "initial-advertise-peer-urls", instance.setting("initial-advertise-peer-urls"));
  return &initial;
}

Value addOfInstance(const Instance& instance) {
  const Value flags = instance.runsOnHost() ? Value() : restoreFlagsOf(instance);
  InitialCluster* initial = flags.isNull() ? addOfSettings(instance) : &addCommand(instance.cluster, flags);
  if (initial == nullptr) return {};
  initial->origin = instance.origin;
  initial->owner = instance.owner();
  initial->instance = instance.self();
  return initial->self();
}

Value nodeOfInitialCluster(const InitialCluster& initial) {
  return nodeNamed(initial.cluster, initial.owner.str());
}

Value isIgnored(const InitialCluster& initial) {
  const auto* node = initial.isRestore ? nullptr : recordIn<Node>(nodeOfInitialCluster(initial));
  return Value::boolean(node != nullptr && (hasDataOn(*node) || hasJoined(*node)));
}

// Returns the set of NAME=URL entries, and adds the evidence that they lack to `missing`.
std::set<std::string> memberEntriesOf(const InitialCluster& initial, Missing& missing) {
  std::set<std::string> entries;
  addMissing(missing, initial.members.missing());
  for (const SettingUrl* url : recordsIn<SettingUrl>(initial.members)) {
    const Value canonical = url->canonical();
    addMissing(missing, canonical.missing());
    entries.insert(url->memberName.str() + "=" + canonical.str());
  }
  return entries;
}

Value hasSameMembers(const InitialCluster& initial, const Value& other) {
  Missing missing;
  const bool areEqual =
      memberEntriesOf(initial, missing) == memberEntriesOf(*recordIn<InitialCluster>(other), missing);
  return missing.empty() ? Value::boolean(areEqual) : Value::unknown(missing);
}

}  // namespace

Value findInitialClusters(const Cluster& cluster) {
  // Only a node's last command counts. It takes precedence over the node's settings, which etcd ignores after
  // a restore.
  std::map<std::string, Value> byOwner;
  for (const RestoreCommand& command : cluster.evidence().all<RestoreCommand>()) {
    InitialCluster& initial = addCommand(cluster, command.flags);
    const std::string name = !command.node.empty()     ? command.node
                             : initial.name.isString() ? initial.name.str()
                                                       : "this node";
    const Value known = through<Node>(nodeCalled(cluster, name), &Node::name);
    initial.owner = known.isPresent() ? known : Value::string(name);
    byOwner[initial.owner.str()] = initial.self();
  }
  const bool hasCommands = !byOwner.empty();
  for (const Instance* instance : recordsIn<Instance>(cluster.memo(findPodInstances))) {
    const Value initial = byOwner.contains(instance->owner().str()) ? Value() : addOfInstance(*instance);
    if (!initial.isNull() && (!hasCommands || recordIn<InitialCluster>(initial)->isRestore))
      byOwner[instance->owner().str()] = initial;
  }
  ListBuilder initialClusters;
  if (cluster.memo(findPodInstances).items().empty())
    initialClusters.addGapOf(cluster.memo(findPodInstances));
  for (const auto& [owner, initial] : byOwner) initialClusters.add(initial);
  return initialClusters.build();
}

Value restoringNodes(const Cluster& cluster) {
  std::set<std::string> names;
  for (const Instance* instance : recordsIn<Instance>(cluster.memo(findPodInstances))) {
    if (instance->isRestore()) names.insert(instance->owner().str());
  }
  return stringList({names.begin(), names.end()});
}

const RecordType& InitialCluster::recordType() {
  using F = FieldsOf<InitialCluster>;
  static const RecordType type = {
      "Founding",
      "The members with which one node starts a new or restored cluster. The cluster ID is computed from "
      "them.",
      {
          F::field("origin", "string",
                   "Where the list comes from: a restore command, a restore pod, or settings with "
                   "`initial-cluster-state` `new`.",
                   &InitialCluster::origin),
          F::field("owner", "string", "Its node's name, or else the best available name for its member.",
                   &InitialCluster::owner),
          F::field("node", "Node?", "Its node.", nodeOfInitialCluster),
          F::field("isRestore", "bool", "It restores a snapshot or forces a new cluster.",
                   [](const InitialCluster& f) { return Value::boolean(f.isRestore); }),
          F::field("isIgnored", "bool",
                   "It comes from settings that etcd ignores, because the member has joined or has data. "
                   "False unless proven.",
                   isIgnored),
          F::field("instance", "Instance?", "The instance that it comes from; null for a command.",
                   &InitialCluster::instance),
          F::field("name", "string", "Its own member's name.", &InitialCluster::name),
          F::field("peerUrls", "list<SettingUrl>", "Its own member's peer URLs.", &InitialCluster::peerUrls),
          F::field("members", "list<SettingUrl>", "The entries of its `initial-cluster`.",
                   &InitialCluster::members),
          F::method("hasSameMembers", "Founding", "bool", "Both list the same names and URLs, in any order.",
                    hasSameMembers),
      }};
  return type;
}

}  // namespace etcdlint
