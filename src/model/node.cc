#include "model/node.h"

#include <algorithm>
#include <array>
#include <map>

#include "model/certificate.h"
#include "model/hosts.h"
#include "model/instance.h"
#include "model/member.h"
#include "model/missing.h"
#include "model/state.h"
#include "read/objects.h"
#include "value/compare.h"
#include "value/strings.h"

namespace etcdlint {
namespace {

// A new node gets its first revision within minutes. After this long it is stuck, not joining.
constexpr int64_t kJoinSeconds = 3600;

bool hasControlPlaneRole(const Value& node) {
  const Value labels = node["metadata"]["labels"];
  return std::ranges::any_of(std::array{"master", "control-plane", "arbiter", "etcd"},
                             [&labels](const char* role) {
                               return labels.find(std::string("node-role.kubernetes.io/") + role) != nullptr;
                             });
}

// The hosts that the node's etcd advertises in this setting; nothing if that cannot be told.
Values advertisedHosts(const Node& node, std::string_view setting) {
  const Value urls = networkUrls(
      through<Instance>(node.instance(), [setting](const Instance& i) { return i.givenSetting(setting); }));
  Values hosts;
  for (const Value& url : urls.items()) hosts.push_back(hostOfUrl(url));
  return hosts;
}

bool isName(const Value& host) {
  return host.isString() && familyOf(host.str()) == 0 && !isLoopbackHost(host.str());
}

Value peerHost(const Node& node) {
  Value stored = through<Member>(node.member(), &Member::peerHost);
  if (isName(stored)) return stored;
  const Values advertised = advertisedHosts(node, "initial-advertise-peer-urls");
  return !stored.isPresent() && !advertised.empty() && isName(advertised.front()) ? advertised.front()
                                                                                  : node.address();
}

// The operator derives the advertised host from the node's address, so there the address is what counts.
Value clientHosts(const Node& node) {
  Values hosts;
  if (!hasOperator(node.cluster).isTrue()) hosts = advertisedHosts(node, "advertise-client-urls");
  return Value::list(hosts.empty() ? Values{node.address()} : hosts);
}

}  // namespace

const Value& Node::addresses() const {
  return addresses_.get([this] {
    const Value listed = object["status"]["addresses"];
    Values found;
    for (const Value& entry : listed.items()) {
      const Value host = canonicalHost(entry["address"]);
      if (entry["type"].str() == "InternalIP" && !host.isNull() &&
          !listContains(Value::list(found), host).isTrue()) {
        found.push_back(host);
      }
    }
    if (!found.empty()) return Value::list(std::move(found)).at(listed.span());
    const Value podAddress = canonicalHost(pod["status"]["podIP"]);
    if (!podAddress.isNull()) found.push_back(podAddress);
    return Value::list(std::move(found), {std::string(missing::kNodes)});
  });
}

const Value& Node::address() const {
  return address_.get([this] {
    const Values& all = addresses().items();
    if (all.empty()) return Value::unknown(missing::kNodes);
    const int firstFamily = familyOf(all.front().str());
    if (std::ranges::all_of(all, [&](const Value& host) { return familyOf(host.str()) == firstFamily; }))
      return all.front();
    Value family = ipFamily(cluster);
    const auto found = std::ranges::find_if(
        all, [&](const Value& host) { return host.isUnknown() || familyOf(host.str()) == family.asInt(); });
    return found != all.end() ? *found : Value::unknown(missing::kNetwork);
  });
}

const Value& Node::member() const {
  return member_.get([this] {
    Value named = findRecord<Member>(
        cluster.members(), [this](const Member& m) { return Value::boolean(m.name().str() == name.str()); });
    if (named.isPresent()) return named;
    return findRecord<Member>(cluster.members(), [this](const Member& m) {
      return nodeNamed(cluster, m.name().str()).isPresent() ? Value::boolean(false)
                                                            : listContains(addresses(), m.peerHost());
    });
  });
}

Value Node::currentRevision() const { return orZero(status["currentRevision"]); }

Value Node::targetRevision() const { return orZero(status["targetRevision"]); }

Value Node::instance() const {
  const auto isOwn = [this](const Instance& i) { return Value::boolean(i.nodeName.str() == name.str()); };
  Value running = findRecord<Instance>(cluster.podInstances(), isOwn);
  if (running.isPresent()) return running;
  return findRecord<Instance>(cluster.instances(), [&](const Instance& i) {
    return Value::boolean(isOwn(i).isTrue() && i.stage == "current");
  });
}

Value Node::certificate(std::string_view role) const {
  return orUnknown(
      findRecord<Certificate>(
          cluster.etcdCertificates(),
          [&](const Certificate& c) { return Value::boolean(c.role == role && c.nodeName == name.str()); }),
      missing::kEtcdSecrets);
}

bool Node::isJoining() const {
  const auto created = parseRfc3339(object["metadata"]["creationTimestamp"].str());
  const Value captured = capturedAt(cluster);
  return !status.isUnknown() && currentRevision().asInt() == 0 && created &&
         (captured.isNull() || captured.asTime().seconds - created->seconds < kJoinSeconds);
}

bool Node::isLeaving() const { return object["metadata"]["deletionTimestamp"].isString(); }

const RecordType& Node::recordType() {
  using F = FieldsOf<Node>;
  static const RecordType type = {
      "Node",
      "A control-plane node.",
      {
          F::field("name", "string", "Its name.", &Node::name),
          F::field("addresses", "list<string>", "Its InternalIP addresses, in order, in canonical spelling.",
                   &Node::addresses),
          F::field("address", "string",
                   "The address etcd should use: the first of the cluster's family. Without the Node, its "
                   "etcd pod's.",
                   &Node::address),
          F::field("peerHost", "string", "How peers reach it: its address, or the DNS name in its peer URL.",
                   peerHost),
          F::field("clientHosts", "list<string>", "How clients reach it.", clientHosts),
          F::field("variableInfix", "string", "Its name as it stands in `NODE_<infix>_IP`.",
                   [](const Node& n) { return infixOfName(n.name); }),
          F::field("member", "Member?", "Its etcd member, joined by name or else by peer address.",
                   &Node::member),
          F::field("currentRevision", "int", "The etcd revision it runs; 0 for none.",
                   &Node::currentRevision),
          F::field("targetRevision", "int", "The revision being installed on it; 0 for none.",
                   &Node::targetRevision),
          F::field("instance", "Instance?", "What it runs: its etcd pod, or else its current revision.",
                   &Node::instance),
          F::field("peerCertificate", "Certificate", "What it shows to peers.",
                   [](const Node& n) { return n.certificate("peer"); }),
          F::field("servingCertificate", "Certificate", "What it shows to clients.",
                   [](const Node& n) { return n.certificate("serving"); }),
          F::field("metricsCertificate", "Certificate", "What its metrics proxy shows.",
                   [](const Node& n) { return n.certificate("metrics"); }),
          F::field("isRegistered", "bool",
                   "Its Node object exists. Unknown, not false, when only its pod shows it.",
                   [](const Node& n) { return derivedBool(n.object, true); }),
          F::field("isJoining", "bool", "It is under an hour old and has no revision yet.",
                   [](const Node& n) { return Value::boolean(n.isJoining()); }),
          F::field("isLeaving", "bool", "It is being deleted.",
                   [](const Node& n) { return Value::boolean(n.isLeaving()); }),
      }};
  return type;
}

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
  for (const Value& object : objects.items()) {
    if (hasControlPlaneRole(object) && !nameOf(object).empty()) nodeFor(object["metadata"]["name"]);
  }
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
  Values nodes;
  for (const auto& [name, node] : byName) nodes.push_back(node->self());
  const bool isPartial = objects.isPartial() || nodes.empty();
  return Value::list(std::move(nodes), isPartial ? Missing{std::string(missing::kNodes)} : Missing());
}

Value nodeNamed(const Cluster& cluster, std::string_view name) {
  return findRecord<Node>(cluster.nodes(),
                          [name](const Node& node) { return Value::boolean(node.name.str() == name); });
}

Value nodeAt(const Cluster& cluster, const Value& host) {
  return findRecord<Node>(cluster.nodes(),
                          [&host](const Node& node) { return listContains(node.addresses(), host); });
}

Value infixOfName(const Value& nodeName) {
  if (holdsAddressToken(nodeName.str())) return Value::unknown(missing::kRealAddresses);
  return nodeName.isString() ? Value::string(variableInfix(nodeName.str())).at(nodeName.span()) : nodeName;
}

std::string variableInfix(std::string_view nodeName) {
  return replaceAll(replaceAll(nodeName, "-", "_"), ".", "_");
}

}  // namespace etcdlint
