#include "model/openshift/rollout.h"

#include <algorithm>
#include <set>

#include "base/strings.h"
#include "distribution/missing.h"
#include "model/membership/condition.h"
#include "model/membership/node.h"
#include "model/openshift/status.h"

namespace etcdlint {
namespace {

Field numberOfEntry(std::string_view name, std::string_view doc) {
  return FieldsOf<NodeRollout>::field(name, "int", doc,
                                      [name](const NodeRollout& n) { return orZero(n.entry[name]); });
}

// Returns the last line of the installer's output, which says why it failed.
Value lastInstallError(const NodeRollout& node) {
  const Value errors = node.entry["lastFailedRevisionErrors"];
  if (errors.items().empty()) return briefly(node.entry["lastFailedReason"]);
  const Value& error = errors.items().back();
  return briefly(error.slice(split(trim(error.str()), '\n').back()));
}

Value nodesOfRollout(const Rollout& rollout) {
  const Value entries = rollout.status["nodeStatuses"];
  Values nodes;
  for (const Value& entry : entries.items()) {
    auto& node = rollout.cluster.add<NodeRollout>();
    node.entry = entry;
    if (entry["nodeName"].isString()) nodes.push_back(node.self());
  }
  return Value::list(std::move(nodes)).at(entries.span());
}

Value revisionNumbersOf(const Rollout& rollout) {
  Values numbers;
  std::set<int64_t> seen = {0};
  const auto add = [&](const Value& number) {
    if (seen.insert(number.asInt()).second) numbers.push_back(orZero(number));
  };
  add(rollout.status["latestAvailableRevision"]);
  const Value entries = rollout.status["nodeStatuses"];
  for (const char* key : {"currentRevision", "targetRevision"}) {
    for (const Value& entry : entries.items()) {
      if (entry["nodeName"].isString()) add(entry[key]);
    }
  }
  return Value::list(std::move(numbers));
}

// One part of a revision. Its objects have different names in newer and in older releases.
struct RevisionPart {
  const Collection* collection;
  std::vector<std::string> newer;
  std::vector<std::string> older;
};

}  // namespace

const RecordType& NodeRollout::recordType() {
  using F = FieldsOf<NodeRollout>;
  static const RecordType type = {
      "NodeRollout",
      "One node's entry in a static-pod operator's status.",
      {
          F::field("nodeName", "string", "The node's name.", &NodeRollout::label),
          F::field("node", "Node?", "The node with that name.",
                   [](const NodeRollout& n) { return nodeNamed(n.cluster, n.label().str()); }),
          numberOfEntry("currentRevision", "The revision that it runs, or 0 for none."),
          numberOfEntry("targetRevision", "The revision that it is installing, or 0 for none."),
          numberOfEntry("lastFailedRevision",
                        "The last revision that failed to install, even long ago, or 0 for none."),
          F::field("lastError", "string", "The last line of the error from that failure.", lastInstallError),
      }};
  return type;
}

const RecordType& Rollout::recordType() {
  using F = FieldsOf<Rollout>;
  static const RecordType type = {
      "Rollout",
      "One static-pod operator's progress in installing its latest revision.",
      {
          F::field("name", "string{etcd,kube-apiserver}", "The component that the operator manages.",
                   &Rollout::label),
          F::field("latestRevision", "int", "The revision that every node should get.",
                   [](const Rollout& r) { return orZero(r.status["latestAvailableRevision"]); }),
          F::field("nodes", "list<NodeRollout>", "The nodes in the operator's status.", nodesOfRollout),
          F::field("revisionsInUse", "list<int>",
                   "The latest revision, and those that nodes run or are installing. Each points at a place "
                   "that names it.",
                   revisionNumbersOf),
      }};
  return type;
}

Value findRollouts(const Cluster& cluster) {
  ListBuilder rollouts;
  const Value apiServers =
      orUnknown(cluster.object(collections::kApiServerOperator, "cluster")["status"], missing::kApiServers);
  for (const auto& [name, status] :
       {std::pair("etcd", operatorStatus(cluster)), {"kube-apiserver", apiServers}}) {
    rollouts.addGapOf(status);
    if (!status.isPresent()) continue;
    auto& rollout = cluster.add<Rollout>();
    rollout.name = name;
    rollout.status = status;
    rollouts.add(rollout.self());
  }
  return rollouts.build();
}

Value absentObjectsOfRevision(const Cluster& cluster, const Value& number) {
  const auto copyOf = [&](const Collection& collection, const std::string& name, int64_t revision) {
    return cluster.object(collection, name + "-" + std::to_string(revision));
  };
  std::vector<RevisionPart> parts = {{&collections::kEtcdConfigMaps, {"etcd-pod"}, {"etcd-pod"}},
                                     {&collections::kEtcdConfigMaps,
                                      {"etcd-all-bundles"},
                                      {"etcd-serving-ca", "etcd-peer-client-ca",
                                       "etcd-metrics-proxy-serving-ca", "etcd-metrics-proxy-client-ca"}},
                                     {&collections::kEtcdSecrets,
                                      {"etcd-all-certs"},
                                      {"etcd-all-peer", "etcd-all-serving", "etcd-all-serving-metrics"}}};
  // If one revision has a copy of the endpoints, all later ones have one too.
  if (copyOf(collections::kEtcdConfigMaps, "etcd-endpoints", number.asInt() - 1).isPresent())
    parts.push_back({&collections::kEtcdConfigMaps, {"etcd-endpoints"}, {"etcd-endpoints"}});

  ListBuilder absent;
  for (const RevisionPart& part : parts) {
    const auto isThere = [&](const std::string& name) {
      return copyOf(*part.collection, name, number.asInt()).isPresent();
    };
    const bool isOlder =
        !isThere(part.newer.front()) && (std::ranges::any_of(part.older, isThere) ||
                                         !cluster.object(*part.collection, part.newer.front()).isPresent());
    for (const std::string& name : isOlder ? part.older : part.newer) {
      const Value copy = copyOf(*part.collection, name, number.asInt());
      if (copy.isPresent()) continue;
      // If the original is also absent, the dump was scrubbed or has an unknown layout.
      const bool isExpected = copy.isNull() && cluster.object(*part.collection, name).isPresent();
      absent.add(isExpected ? Value::string(part.collection->kind + " " + name + "-" +
                                            std::to_string(number.asInt()))
                                  .at(copy.span())
                            : Value::unknown(part.collection->missing));
    }
  }
  return absent.build();
}

}  // namespace etcdlint
