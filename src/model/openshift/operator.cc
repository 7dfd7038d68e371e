#include "model/openshift/operator.h"

#include "base/strings.h"
#include "distribution/missing.h"
#include "model/membership/condition.h"
#include "model/membership/node.h"
#include "model/membership/node_search.h"
#include "model/membership/pod.h"
#include "model/openshift/rollout.h"
#include "model/platform.h"
#include "read/document/documents.h"

namespace etcdlint {
namespace {

Value operatorSpec(const Cluster& cluster) {
  return orUnknown(cluster.object(collections::kEtcdOperator, "cluster")["spec"], missing::kOperatorStatus);
}

Field conditionsField(std::string_view name, std::string_view doc, const Collection& collection,
                      const char* object) {
  return FieldsOf<Operator>::field(name, "list<Condition>", doc, [&collection, object](const Operator& o) {
    return conditionsOf(o.cluster, o.cluster.object(collection, object), collection.missing);
  });
}

Value isQuorumGuardOff(const Operator& o) {
  const Value value = operatorSpec(o.cluster)["unsupportedConfigOverrides"][kQuorumGuardSwitch];
  return derivedBool(value, value.isTrue() || lowerAscii(value.str()) == "true");
}

// Reads the guards' PodDisruptionBudget. Its name differs between releases, and an upgrade can leave both.
Value allowedDisruptions(const Operator& o) {
  Value budget = o.cluster.object(collections::kGuardBudgets, "etcd-guard-pdb");
  if (!budget.isPresent()) budget = o.cluster.object(collections::kGuardBudgets, "etcd-quorum-guard");
  return orZero(orUnknown(budget["status"], missing::kGuardBudget)["disruptionsAllowed"]);
}

Value nodesWithUnreadyGuard(const Operator& o) {
  Values nodes;
  for (const Node* node : recordsIn<Node>(o.cluster.memo(findNodes))) {
    if (through<Pod>(node->guard(), &Pod::isReady).isFalse()) nodes.push_back(node->self());
  }
  return Value::list(std::move(nodes));
}

Value isPoolPaused(const Operator& o) {
  const Value paused = orUnknown(o.cluster.object(collections::kMasterPools, "master"),
                                 missing::kMasterPool)["spec"]["paused"];
  return derivedBool(paused, paused.isTrue());
}

}  // namespace

const RecordType& Operator::recordType() {
  using F = FieldsOf<Operator>;
  static const RecordType type = {
      "Operator",
      "OpenShift's etcd operator, and the parts of the platform that an upgrade waits for.",
      {
          conditionsField("conditions", "The conditions of the ClusterOperator `etcd`.",
                          collections::kClusterOperators, "etcd"),
          conditionsField("controllerConditions",
                          "The conditions of the Etcd object. `conditions` summarises them after a delay.",
                          collections::kEtcdOperator, "cluster"),
          F::field("managementState", "string", "`Managed`, unless someone has stopped the operator.",
                   [](const Operator& o) {
                     return orUnknown(operatorSpec(o.cluster)["managementState"], missing::kOperatorStatus);
                   }),
          F::field("isQuorumGuardOff", "bool",
                   "The unsupported override that allows the operator to risk quorum is set.",
                   isQuorumGuardOff),
          F::field("rollouts", "list<Rollout>", "The rollouts of etcd and of kube-apiserver.",
                   [](const Operator& o) { return findRollouts(o.cluster); }),
          F::method("absentObjects", "int", "list<string>",
                    "The ConfigMaps and Secrets that are missing from the etcd revision with this number.",
                    [](const Operator& o, const Value& number) {
                      return absentObjectsOfRevision(o.cluster, number);
                    }),
          F::field("allowedDisruptions", "int",
                   "How many guard pods the PodDisruptionBudget allows a drain to evict.",
                   allowedDisruptions),
          F::field("nodesWithUnreadyGuard", "list<Node>",
                   "The nodes whose guard pod is known not to be ready. Never partial.",
                   nodesWithUnreadyGuard),
          conditionsField("versionConditions", "The ClusterVersion's conditions.",
                          collections::kClusterVersions, "version"),
          conditionsField("poolConditions", "The master MachineConfigPool's conditions.",
                          collections::kMasterPools, "master"),
          F::field("isPoolPaused", "bool", "The master MachineConfigPool is paused.", isPoolPaused),
      }};
  return type;
}

Value desiredVoters(const Cluster& cluster) {
  const Value shape = topology(cluster);
  if (shape.str() == "SingleReplica" || shape.str() == "DualReplica")
    return Value::integer(shape.str() == "DualReplica" ? 2 : 1).at(shape.span());
  // Scrubbers often break this document. That is not a problem, because the operator has a copy of the
  // number.
  Problems ignored;
  const Value text =
      cluster.object(collections::kInstallConfig, "cluster-config-v1")["data"]["install-config"];
  const Value config = text.isString() ? readEmbedded(textOf(text), ignored) : Value();
  Value replicas = config["controlPlane"]["replicas"];
  if (!replicas.is(Kind::Int) && shape.str() != "HighlyAvailableArbiter")
    replicas = operatorSpec(cluster)["observedConfig"]["controlPlane"]["replicas"];
  if (!replicas.is(Kind::Int)) return Value::unknown(missing::kInstallConfig);
  return Value::integer(replicas.asInt() + config["arbiter"]["replicas"].asInt()).at(replicas.span());
}

}  // namespace etcdlint
