#include "model/backup/founding.h"

#include <map>
#include <set>

#include "model/cluster.h"
#include "model/container.h"
#include "model/evidence.h"
#include "model/instance.h"
#include "model/missing.h"
#include "model/node.h"
#include "model/settings.h"
#include "value/print.h"
#include "value/strings.h"

namespace etcdlint {
namespace {

// `flags` are those of `snapshot restore`, whose defaults make a cluster of one on loopback.
Founding& addCommand(const Cluster& cluster, const Value& flags) {
  const auto flag = [&flags](const char* name, const char* otherwise) {
    return flags[name].isNull() ? Value::string(otherwise).at(flags.span()) : flags[name];
  };
  auto& founding = cluster.add<Founding>();
  founding.origin = Value::string("the restore command").at(flags.span());
  founding.isRestore = true;
  founding.name = flag("name", "default");
  founding.members =
      urlsInSetting(cluster, "initial-cluster", flag("initial-cluster", "default=http://localhost:2380"));
  founding.peerUrls = urlsInSetting(cluster, "initial-advertise-peer-urls",
                                    flag("initial-advertise-peer-urls", "http://localhost:2380"));
  return founding;
}

// Null unless one of the pod's containers restores a snapshot with flags that can be read.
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

// Null unless its settings start a new cluster.
Founding* addOfSettings(const Instance& instance) {
  const Cluster& cluster = instance.cluster;
  const Value members = instance.givenSetting("initial-cluster");
  const bool isNew = instance.isRestore() || instance.setting("initial-cluster-state").str() == "new";
  if (!isNew || members.str().empty()) return nullptr;
  auto& founding = cluster.add<Founding>();
  founding.isRestore = instance.isRestore();
  founding.name = instance.setting("name");
  founding.members = urlsInSetting(cluster, "initial-cluster", members);
  founding.peerUrls =
      urlsInSetting(cluster, "initial-advertise-peer-urls", instance.setting("initial-advertise-peer-urls"));
  return &founding;
}

Value addOfInstance(const Instance& instance) {
  const Value flags = instance.runsOnHost() ? Value() : restoreFlagsOf(instance);
  Founding* founding = flags.isNull() ? addOfSettings(instance) : &addCommand(instance.cluster, flags);
  if (founding == nullptr) return {};
  founding->origin = instance.origin;
  founding->owner = instance.owner();
  founding->instance = instance.self();
  return founding->self();
}

}  // namespace

Value findFoundings(const Cluster& cluster) {
  // A node's last command is the one that counts, and a command outranks the settings that it made moot.
  std::map<std::string, Value> byOwner;
  for (const RestoreCommand& command : cluster.evidence().restoreCommands) {
    Founding& founding = addCommand(cluster, command.flags);
    const std::string name = !command.node.empty()      ? command.node
                             : founding.name.isString() ? founding.name.str()
                                                        : "this node";
    const Value known = through<Node>(nodeCalled(cluster, name), &Node::name);
    founding.owner = known.isPresent() ? known : Value::string(name);
    byOwner[founding.owner.str()] = founding.self();
  }
  const bool hasCommands = !byOwner.empty();
  for (const Instance* instance : recordsIn<Instance>(cluster.podInstances())) {
    const Value founding = byOwner.contains(instance->owner().str()) ? Value() : addOfInstance(*instance);
    if (!founding.isNull() && (!hasCommands || recordIn<Founding>(founding)->isRestore))
      byOwner[instance->owner().str()] = founding;
  }
  ListBuilder foundings;
  if (cluster.podInstances().items().empty()) foundings.addGapOf(cluster.podInstances());
  for (const auto& [owner, founding] : byOwner) foundings.add(founding);
  return foundings.build();
}

Value restoringNodes(const Cluster& cluster) {
  std::set<std::string> names;
  for (const Instance* instance : recordsIn<Instance>(cluster.podInstances())) {
    if (instance->isRestore()) names.insert(instance->owner().str());
  }
  return stringList({names.begin(), names.end()});
}

const RecordType& Founding::recordType() {
  using F = FieldsOf<Founding>;
  static const RecordType type = {
      "Founding",
      "One node's idea of the members that a new or restored cluster starts with. They decide its cluster "
      "ID.",
      {
          F::field("origin", "string",
                   "A restore command, a restore pod, or settings with `initial-cluster-state` `new`.",
                   &Founding::origin),
          F::field("owner", "string", "The best name for its node.", &Founding::owner),
          F::field("node", "Node?", "That node.",
                   [](const Founding& f) { return nodeNamed(f.cluster, f.owner.str()); }),
          F::field("isRestore", "bool", "It restores a snapshot or forces a new cluster.",
                   [](const Founding& f) { return Value::boolean(f.isRestore); }),
          F::field("instance", "Instance?", "The instance that it comes from; null for a command.",
                   &Founding::instance),
          F::field("name", "string", "Its own member's name.", &Founding::name),
          F::field("peerUrls", "list<SettingUrl>", "Its own member's peer URLs.", &Founding::peerUrls),
          F::field("members", "list<SettingUrl>", "The entries of its `initial-cluster`.",
                   &Founding::members),
      }};
  return type;
}

}  // namespace etcdlint
