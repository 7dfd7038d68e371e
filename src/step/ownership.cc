#include "step/ownership.h"

#include <re2/re2.h>

#include "base/strings.h"
#include "model/openshift/operator.h"
#include "model/platform.h"
#include "read/document/objects.h"
#include "value/compare.h"
#include "value/edit.h"

namespace etcdlint {
namespace {

// Returns the operator or controller that owns the object, or an empty string if there is none.
std::string ownerOf(const Cluster& cluster, const Value& object) {
  const std::string& ns = namespaceOf(object);
  if (ns == kEtcdNamespace) return isOperatorActive(cluster) ? "the etcd operator" : "";
  if (ns.ends_with("apiserver") && hasOperator(cluster).isTrue()) return "the operator of " + ns;
  const Value references = object["metadata"]["ownerReferences"];
  const auto controller = std::ranges::find_if(
      references.items(), [](const Value& reference) { return reference["controller"].isTrue(); });
  return controller == references.items().end()
             ? ""
             : (*controller)["kind"].str() + " " + (*controller)["name"].str();
}

// Returns the spec without the quorum guard's override, which is the only override that a rule checks.
Value withoutJudgedOverride(const Value& spec) {
  const Value rest = withField(spec["unsupportedConfigOverrides"], {kQuorumGuardSwitch}, {});
  return withField(spec, {"unsupportedConfigOverrides"}, rest.entries().empty() ? Value() : rest);
}

}  // namespace

std::string titleOf(const Value& object) {
  const std::string& ns = namespaceOf(object);
  return object["kind"].str() + " " + nameOf(object) + (ns.empty() ? "" : " in " + ns);
}

void noteOwner(Simulation& simulation, const Cluster& cluster, const Value& object, const Span& span) {
  const std::string owner = ownerOf(cluster, object);
  if (!owner.empty())
    simulation.notice("operator-reverts", span,
                      owner + " owns " + titleOf(object) + ", and would revert the edit");
}

void refuseIfItMayMatter(const Value& object) {
  static const RE2 platformGroup(R"(machine|cluster\.x-k8s\.io$|^(?:config|operator)\.openshift\.io$)");
  if (contains(nameOf(object), "etcd") || contains(namespaceOf(object), "etcd") ||
      nameOf(object) == "kubeadm-config" ||
      RE2::PartialMatch(groupOf(object["apiVersion"].str()), platformGroup)) {
    throw SyntaxError{object["kind"].span(),
                      titleOf(object) + " may change etcd or its machines, in a way that no rule can check"};
  }
}

void refuseUnjudgedChanges(const Value& before, const Value& after) {
  static const std::string kOfAnyOperator =
      "logLevel|operatorLogLevel|forceRedeploymentReason|(?:failed|succeeded)RevisionLimit";
  static const std::map<std::string, std::string> kUnderstood = {
      {"Etcd", kOfAnyOperator + "|managementState|controlPlaneHardwareSpeed"},
      {"KubeAPIServer", kOfAnyOperator},
      {"ClusterVersion", "channel|upstream"},
      {"MachineConfigPool", "paused"},
      {"Infrastructure", ""},
      {"Network", ""}};
  const auto understood = kUnderstood.find(after["kind"].str());
  if (understood == kUnderstood.end()) return;
  const Value old = withoutJudgedOverride(before["spec"]);
  const Value spec = withoutJudgedOverride(after["spec"]);
  for (const auto& [key, value] : spec.entries()) {
    if (isSame(value, old[key.str()]) || RE2::FullMatch(key.str(), understood->second)) continue;
    throw SyntaxError{value.span(),
                      "a change of " + key.str() + " in " + titleOf(after) + " cannot be checked" +
                          (key.str() == "desiredUpdate" ? "; use etcdlint gate --to VERSION" : "")};
  }
}

}  // namespace etcdlint
