#include "step/node_steps.h"

#include "base/address.h"
#include "base/strings.h"
#include "distribution/missing.h"
#include "model/config/endpoint.h"
#include "model/config/instance_search.h"
#include "model/hosts.h"
#include "model/membership/member.h"
#include "model/membership/member_search.h"
#include "model/membership/node.h"
#include "model/openshift/revision.h"
#include "model/openshift/status.h"
#include "model/platform.h"
#include "read/document/objects.h"
#include "step/manifest_steps.h"
#include "step/outage.h"
#include "value/compare.h"
#include "value/edit.h"

namespace etcdlint {
namespace {

// Returns the text with every complete occurrence of the address `from` replaced by `to`. If `keepsEndpoints`
// is set, client URLs are left unchanged.
TextPtr withAddress(const TextPtr& text, const std::string& from, const std::string& to,
                    bool keepsEndpoints) {
  const std::string_view bytes = text->bytes();
  const auto isPart = [isV6 = contains(from, ":")](char c) {
    return isWordCharacter(c) || c == (isV6 ? ':' : '.');
  };
  return Text::substituted(text, from, to, [&](size_t at) {
    const std::string_view rest = bytes.substr(at + from.size());
    const bool isWhole = (at == 0 || !isPart(bytes[at - 1])) && (rest.empty() || !isPart(rest.front()));
    return isWhole && !(keepsEndpoints && (rest.starts_with(":2379") || rest.starts_with("]:2379")));
  });
}

// Simulates the operator, which writes the node's new address into its variables. The certificates and the
// member's peer URL do not change.
void followWithVariables(Simulation& simulation, const Cluster& cluster, const Value& from, const Value& to) {
  const bool keepsEndpoints = !areEndpointsNodeBased(cluster) && !memberOnHost(cluster, from).isNull();
  const auto moveText = [from, to, keepsEndpoints](const TextPtr& text) {
    return withAddress(text, from.str(), to.str(), keepsEndpoints);
  };
  const auto moveString = [&](const Value& string) {
    if (!contains(string.str(), from.str())) return string;
    return string.str() == from.str() ? to : stringAt(spanOf(moveText(textOf(string))));
  };
  std::set<std::string> names = {"etcd-pod", "restore-etcd-pod", "etcd-scripts"};
  for (const int64_t number : revisionsInUse(operatorStatus(cluster)))
    names.insert("etcd-pod-" + std::to_string(number));
  if (!keepsEndpoints) names.insert("etcd-endpoints");
  Values objects = cluster.memo(findEtcdPods).items();
  std::ranges::copy_if(cluster.objects(collections::kEtcdConfigMaps).items(), std::back_inserter(objects),
                       [&names](const Value& configMap) { return names.contains(nameOf(configMap)); });
  for (const Value& object : objects) simulation.overlay.putObject(withStrings(object, moveString));
  simulation.overlay.editTexts(moveText);
}

// Edits the node's entry in the operator's status. `edit` returns the new entry, or null to remove it.
template <typename Edit>
void editNodeStatus(Simulation& simulation, const Cluster& cluster, const std::string& name,
                    const Edit& edit) {
  const Value object = cluster.object(collections::kEtcdOperator, "cluster");
  const Value before = object["status"]["nodeStatuses"];
  if (!before.isPresent()) return;
  ListBuilder entries;
  for (const Value& entry : before.items())
    entries.add(entry["nodeName"].str() == name ? edit(entry) : entry);
  simulation.overlay.putObject(
      withField(object, {"status", "nodeStatuses"}, entries.build().at(before.span())));
}

bool isWorker(const Cluster& cluster, const Value& name) {
  const Value object = cluster.object(collections::kNodes, name.str());
  const auto hasNoMember = [&cluster](const Value& entry) {
    return !memberOnHost(cluster, canonicalHost(entry["address"])).isPresent();
  };
  return object.isPresent() && !nodeNamed(cluster, name.str()).isPresent() &&
         hasStackedEtcd(cluster).isTrue() &&
         std::ranges::all_of(object["status"]["addresses"].items(), hasNoMember);
}

}  // namespace

void drainNode(Simulation& simulation, const Value& name) {
  const Cluster cluster(simulation.overlay);
  if (isWorker(cluster, name)) {
    simulation.notice("no-effect", name.span(), name.str() + " runs no etcd member");
    return;
  }
  const auto isAddedWithName = [&name](const Member* m) { return m->isAdded() && isSame(m->label(), name); };
  const Value member = std::ranges::any_of(recordsIn<Member>(cluster.memo(findMembers)), isAddedWithName)
                           ? simulation.member(cluster, name).self()
                           : simulation.node(cluster, name).member();
  simulation.require(cluster.memo(findMembers));
  simulation.require(member, name.str() + "'s member");
  requireQuorum(simulation, cluster);
  if (member.isPresent()) stopMember(simulation, *recordIn<Member>(member), "is drained", true);
  simulation.judge();
  needQuorumKnown(simulation);
}

void setAddress(Simulation& simulation) {
  const auto [name, written] = simulation.sidesOfArgument("NODE=IP");
  const Value to = canonicalHost(written);
  if (!IpAddress::parse(to.str()))
    throw SyntaxError{written.span(), "'" + written.str() + "' is not an IP address"};
  const Cluster cluster(simulation.overlay);
  const Node& node = simulation.node(cluster, name);
  const Value from = node.address();
  simulation.require(from, node.name.str() + "'s address");
  if (familyOf(from.str()) != familyOf(to.str()))
    simulation.fail("a move to the other address family (IPv4 or IPv6) cannot be checked");
  simulation.requirements.need(cluster.memo(findMembers));
  simulation.requirements.need(node.certificate("peer"), node.name.str() + "'s peer certificate");
  if (!isSame(from, to)) {
    const auto* member = recordIn<Member>(node.member());
    if (member != nullptr && member->isListed() && isSame(member->peerHost(), from))
      stopMember(simulation, *member, "is no longer at its peer URL", false);
    Values all = node.addresses().items();
    std::ranges::replace_if(all, [&from](const Value& host) { return isSame(host, from); }, to);
    const Assumptions::Move move{to, Value::list(std::move(all), node.addresses().missing()).at(to.span())};
    if (isOperatorActive(cluster)) followWithVariables(simulation, cluster, from, to);
    simulation.overlay.assumed.movesByNode[node.name.str()] = move;
  }
  simulation.judge();
}

void installRevision(Simulation& simulation) {
  const auto [name, written] = simulation.sidesOfArgument("NODE=N");
  const int64_t number = parseInt(written.str()).value_or(0);
  if (number <= 0) throw SyntaxError{written.span(), "'" + written.str() + "' is not a revision number"};
  const Cluster cluster(simulation.overlay);
  if (hasOperator(cluster).isFalse())
    simulation.fail("only OpenShift's etcd has revisions; use --apply with the manifest instead");
  const Node& node = simulation.node(cluster, name);
  const std::string& nodeName = node.name.str();
  const auto* revision = recordIn<Revision>(revisionNumbered(cluster, number));
  if (revision == nullptr) {
    simulation.require(cluster.memo(findRevisions), "revision " + written.str());
    throw SyntaxError{written.span(), "there is no revision " + written.str() + ": ConfigMap etcd-pod-" +
                                          written.str() + " does not exist"};
  }
  simulation.require(node.status);
  if (node.status.isNull()) simulation.fail("the etcd operator does not list " + nodeName);
  const Value pod = revision->renderFor(nodeName);
  simulation.require(pod, "revision " + written.str());
  if (node.isChanging()) simulation.overlay.assumed.changingNodes.insert(nodeName);
  if (number != node.currentRevision().asInt()) restartMemberOn(simulation, nodeName);
  if (!node.pod.isNull()) simulation.overlay.putObject(mirrorOf(pod, node.pod));
  editNodeStatus(simulation, cluster, nodeName, [&, span = written.span()](const Value& entry) {
    return mapOf({{"nodeName", entry["nodeName"]}, {"currentRevision", Value::integer(number).at(span)}})
        .at(entry.span());
  });
  simulation.judge();
}

void retireNode(Simulation& simulation, const std::string& name) {
  const Cluster cluster(simulation.overlay);
  const auto* node = recordIn<Node>(nodeNamed(cluster, name));
  if (node == nullptr) return;
  simulation.require(cluster.memo(findMembers));
  if (const auto* member = recordIn<Member>(node->member()))
    stopMember(simulation, *member, "has lost its node", false);
  for (const Collection* pods : {&collections::kEtcdPods, &collections::kSystemEtcdPods}) {
    for (const Value& pod : cluster.objects(*pods).items()) {
      if (pod["spec"]["nodeName"].str() == name) simulation.overlay.removeObject(pod);
    }
  }
  if (isOperatorActive(cluster))
    editNodeStatus(simulation, cluster, name, [](const Value&) { return Value(); });
  simulation.overlay.assumed.deletedNodes.insert(name);
}

}  // namespace etcdlint
