#include "model/membership/node.h"

#include <algorithm>
#include <array>
#include <map>

#include "base/strings.h"
#include "distribution/missing.h"
#include "evidence/overlay.h"
#include "messages/log_facts.h"
#include "model/capture_time.h"
#include "model/config/instance.h"
#include "model/config/instance_search.h"
#include "model/disk/addresses.h"
#include "model/disk/api_servers.h"
#include "model/disk/node_files.h"
#include "model/distribution_search.h"
#include "model/hosts.h"
#include "model/logs/log.h"
#include "model/membership/condition.h"
#include "model/membership/member.h"
#include "model/membership/member_search.h"
#include "model/membership/node_search.h"
#include "model/membership/pod.h"
#include "model/openshift/status.h"
#include "model/pki/certificate.h"
#include "model/pki/certificate_search.h"
#include "model/platform.h"
#include "model/upgrade/versions.h"
#include "read/document/objects.h"
#include "value/compare.h"

namespace etcdlint {
namespace {

// A new node gets its first revision within minutes. After this long it is stuck, not joining.
constexpr int64_t kJoinSeconds = 3600;
// A new revision or a reboot takes a member down for minutes. After this long it is stuck.
constexpr int64_t kRestartSeconds = 1200;

// The hosts that the node's etcd advertises in this setting; nothing if that cannot be told.
Values advertisedHosts(const Node& node, std::string_view setting) {
  return hostsOfUrls(
      through<Instance>(node.instance(), [setting](const Instance& i) { return i.givenSetting(setting); }));
}

bool isName(const Value& host) {
  return host.isString() && familyOf(host.str()) == 0 && !isLoopbackHost(host.str());
}

Value describedAddress(const Node& node) {
  return node.described != nullptr ? advertisedAddress(*node.described) : Value();
}

const Assumptions::Move* moveOf(const Node& node) {
  const auto& moves = node.cluster.assumed().movesByNode;
  const auto found = moves.find(node.name.str());
  return found != moves.end() ? &found->second : nullptr;
}

Value addressOnMachine(const Node& node) {
  if (const auto* move = moveOf(node)) return move->address;
  return node.files != nullptr ? observedAddress(*node.files) : Value();
}

// Null if its files name none.
Value addressInFiles(const Node& node) {
  const Value apiServers =
      node.files != nullptr ? canonicalHost(node.files->kubeApiServerFlags()["advertise-address"]) : Value();
  for (const Value& address : {addressOnMachine(node), describedAddress(node), apiServers}) {
    if (address.isUnknown() || isMachineAddress(address)) return address;
  }
  return {};
}

// Outside OpenShift, etcd may be set up on another network than the kubelet. It then is on every node.
bool isOnOwnNetwork(const Node& node) {
  const auto sharesNetwork = [](const Node* other) {
    return other->object.isPresent() && isSame(describedAddress(*other), other->address());
  };
  return !distributionOf(node.cluster).usesNodeAddress && describedAddress(node).isString() &&
         (addressOnMachine(node).isNull() || isSame(addressOnMachine(node), describedAddress(node))) &&
         std::ranges::none_of(recordsIn<Node>(node.cluster.memo(findNodes)), sharesNetwork);
}

Value peerHost(const Node& node) {
  Value stored = through<Member>(node.member(), &Member::peerHost);
  if (isName(stored) || (stored.isString() && node.address().isUnknown())) return stored;
  const Values advertised = advertisedHosts(node, "initial-advertise-peer-urls");
  if (!stored.isPresent() && !advertised.empty() && isName(advertised.front())) return advertised.front();
  return isOnOwnNetwork(node) ? describedAddress(node) : node.address();
}

// The operator derives the advertised host from the node's address, so there the address is what counts.
Value clientHosts(const Node& node) {
  Values hosts;
  if (!distributionOf(node.cluster).usesNodeAddress) hosts = advertisedHosts(node, "advertise-client-urls");
  std::erase_if(hosts, [](const Value& host) { return isWildcardHost(host.str()); });
  return Value::list(hosts.empty() ? Values{node.address()} : hosts);
}

// A standalone member need not serve its own node at all.
Value localHosts(const Node& node) {
  if (distributionOf(node.cluster).usesNodeAddress || (node.described == nullptr && node.files == nullptr))
    return stringList({"localhost"});
  const Value urls = node.files != nullptr ? localEtcdUrls(*node.files) : Value();
  Values hosts;
  for (const Value& url : urls.items()) {
    if (url.str().starts_with("https:")) hosts.push_back(hostOfUrl(url));
  }
  return Value::list(std::move(hosts));
}

Value isVacated(const Node& node) {
  return Value::boolean(
      std::ranges::any_of(node.cluster.assumed().removedOwnersById,
                          [&node](const auto& entry) { return entry.second == node.name.str(); }));
}

Value isAddressObserved(const Node& node) {
  const bool isObserved =
      node.object.isPresent() || node.pod["status"]["podIP"].isString() || !addressOnMachine(node).isNull();
  return isObserved ? Value::boolean(true) : Value::unknown(missing::kObservedAddress);
}

Value copiesOfCertificate(const Node& node, const Value& role) {
  Value copies = filterRecords<Certificate>(
      node.cluster.memo(findEtcdCertificates),
      [&](const Certificate& c) { return c.role == role.str() && isSame(c.node(), node.self()); });
  const Value only = node.certificate(role.str());
  return Value::list(!copies.items().empty() || only.isNull() ? copies.items() : Values{only});
}

}  // namespace

const Value& Node::addresses() const {
  return addresses_.get([this] {
    if (const auto* move = moveOf(*this)) return move->allAddresses;
    const Value listed = object["status"]["addresses"];
    Values found;
    for (const Value& entry : listed.items()) {
      const Value host = canonicalHost(entry["address"]);
      if (entry["type"].str() == "InternalIP" && !host.isNull() &&
          !listContains(Value::list(found), host).isTrue()) {
        found.push_back(host);
      }
    }
    if (!found.empty()) return Value::list(std::move(found), listed.missing()).at(listed.span());
    const Value podAddress = canonicalHost(pod["status"]["podIP"]);
    if (const Value only = podAddress.isNull() ? addressInFiles(*this) : podAddress; !only.isNull())
      found.push_back(only);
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
    // Some distributions add a suffix to the node's name, and record the result in an annotation.
    Values names = {name, described != nullptr ? described->givenSetting("name") : Value()};
    for (const Distribution& distribution : distributions())
      names.push_back(object["metadata"]["annotations"][distribution.memberNameAnnotation]);
    Value named = findRecord<Member>(cluster.memo(findMembers), [&names](const Member& m) {
      return Value::boolean(!m.name().str().empty() &&
                            std::ranges::count(names, m.name().str(), &Value::str) > 0);
    });
    if (named.isPresent()) return named;
    return findRecord<Member>(cluster.memo(findMembers), [this](const Member& m) {
      if (nodeNamed(cluster, m.name().str()).isPresent() || m.hosts().items().empty())
        return Value::boolean(false);
      const Value& host = m.hosts().items().front();
      return host.str() == name.str() ? Value::boolean(true) : listContains(addresses(), host);
    });
  });
}

Value Node::currentRevision() const { return orZero(status["currentRevision"]); }

Value Node::targetRevision() const { return orZero(status["targetRevision"]); }

Value Node::instance() const {
  const auto isOwn = [this](const Instance& i) { return Value::boolean(i.nodeName.str() == name.str()); };
  Value running = findRecord<Instance>(cluster.memo(findPodInstances), isOwn);
  if (running.isPresent()) return running;
  return findRecord<Instance>(cluster.memo(findInstances), [&](const Instance& i) {
    return Value::boolean(isOwn(i).isTrue() && i.stage == Instance::Stage::Current);
  });
}

Value Node::certificate(std::string_view role) const {
  Value stored = findRecord<Certificate>(cluster.memo(findEtcdCertificates), [&](const Certificate& c) {
    return Value::boolean(c.role == role && isSame(c.node(), self()));
  });
  if (!stored.isPresent() && role == "peer")
    stored = refusedCertificate_.get([this] { return findRefusedCertificate(*this); });
  if (stored.isPresent()) return stored;
  const bool hasNone = described != nullptr && !distributionOf(cluster).alwaysUsesTls &&
                       (role == "metrics" ||
                        described->givenSetting(role == "peer" ? "peer-cert-file" : "cert-file").isNull());
  return hasNone ? Value() : Value::unknown(files != nullptr ? missing::kNodeFiles : missing::kEtcdSecrets);
}

const Value& Node::etcdPod() const {
  return etcdPod_.get([this] {
    const Value& pods = cluster.memo(findEtcdPods);
    return pod.isNull() && pods.isPartial() ? Value::unknown(pods.missing()) : addPod(cluster, pod);
  });
}

Value Node::guard() const {
  const Value& pods = cluster.objects(collections::kEtcdPods);
  Value found = pods.isPartial() ? Value::unknown(pods.missing()) : Value();
  for (const Value& each : pods.items()) {
    const bool isGuard =
        nameOf(each).starts_with("etcd-guard-") || nameOf(each).starts_with("etcd-quorum-guard-");
    if (isGuard && each["spec"]["nodeName"].str() == name.str() &&
        !through<Pod>(found, &Pod::isReady).isTrue())
      found = addPod(cluster, each);
  }
  return found;
}

Value Node::isReady() const { return isConditionTrue(object["status"], "Ready", missing::kNodes); }

bool Node::isChanging() const {
  if (cluster.assumed().changingNodes.contains(name.str())) return true;
  const bool isUpdated =
      object["metadata"]["annotations"]["machineconfiguration.openshift.io/state"].str() == "Working";
  if (through<Pod>(etcdPod(), &Pod::isCrashLooping).isTrue()) return false;
  if (isInstalling(cluster) || isJoining() || isLeaving()) return true;
  const Value ready = conditionIn(pod["status"], "Ready");
  const Value downSince =
      ready["status"].str() == "False" ? timestampOf(ready["lastTransitionTime"]) : Value();
  const bool isStuck = downSince.isPresent() &&
                       capturedAt(cluster).asTime().seconds - downSince.asTime().seconds > kRestartSeconds;
  return (isUpdated || targetRevision().asInt() != 0) && !isStuck;
}

const Log* Node::lastStartLog() const {
  const Log* found = nullptr;
  for (const Log* log : recordsIn<Log>(cluster.memo(findLogs))) {
    if (log->matchesOf(facts::kStart).empty() || log->writer().str() != name.str()) continue;
    if (found == nullptr || found->scanned->summary.end <= log->scanned->summary.end) found = log;
  }
  return found;
}

Value Node::loggedOrTaggedVersion() const {
  const Log* log = lastStartLog();
  const Value logged = log != nullptr ? releaseIn(log->lastGroup(facts::kVersion, "version")) : Value();
  return logged.isString() ? logged
                           : taggedVersion(pod.isNull() && described != nullptr ? described->pod() : pod);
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
                   "etcd pod's, or else the one in its files.",
                   &Node::address),
          F::field("peerHost", "string",
                   "How peers reach it: its address, or the host of its peer URL if that is a name or the "
                   "address is unknown.",
                   peerHost),
          F::field("clientHosts", "list<string>", "How clients reach it.", clientHosts),
          F::field("localHosts", "list<string>",
                   "The hosts on loopback that clients on the node itself dial.", localHosts),
          F::field(
              "isAddressObserved", "bool",
              "`address` comes from the kubelet or the machine. Unknown if only etcd's settings give it.",
              isAddressObserved),
          F::field("files", "NodeFiles", "Its own files.",
                   [](const Node& n) { return orUnknown(Value::record(n.files), missing::kNodeFiles); }),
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
          F::field("peerCertificate", "Certificate?",
                   "What it shows to peers; null if its settings name none. Without the certificate, as much "
                   "as a refusal in a log tells.",
                   [](const Node& n) { return n.certificate("peer"); }),
          F::field("servingCertificate", "Certificate?", "What it shows to clients.",
                   [](const Node& n) { return n.certificate("serving"); }),
          F::field("metricsCertificate", "Certificate?", "What its metrics proxy shows.",
                   [](const Node& n) { return n.certificate("metrics"); }),
          F::method("certificates", "string", "list<Certificate>",
                    "Every copy of its certificate of this role: in Secrets and on its disk.",
                    copiesOfCertificate),
          F::field("pod", "Pod?", "Its etcd pod.", &Node::etcdPod),
          F::field("guard", "Pod?", "The pod that stands for its member in the disruption budget.",
                   &Node::guard),
          F::field("isReady", "bool", "Its kubelet reports Ready.", &Node::isReady),
          F::field("isChanging", "bool",
                   "It is being installed, updated or removed, or gets a new revision, and its etcd pod "
                   "neither crash-loops nor has been down for 20 minutes. False unless shown.",
                   [](const Node& n) { return Value::boolean(n.isChanging()); }),
          F::field("isRegistered", "bool",
                   "Its Node object exists. Unknown, not false, when only its pod shows it.",
                   [](const Node& n) { return derivedBool(n.object, true); }),
          F::field("isJoining", "bool", "It is under an hour old and has no revision yet.",
                   [](const Node& n) { return Value::boolean(n.isJoining()); }),
          F::field("isVacated", "bool",
                   "A step of `admit` removed its member, whose data is taken to go with it.", isVacated),
          F::field("isLeaving", "bool", "It is being deleted.",
                   [](const Node& n) { return Value::boolean(n.isLeaving()); }),
      }};
  return type;
}

bool isScaling(const Cluster& cluster) {
  return !cluster.assumed().deletedNodes.empty() ||
         std::ranges::any_of(recordsIn<Member>(cluster.memo(findMembers)),
                             [](const Member* m) { return m->isLearner().isTrue() || !m->isStarted(); }) ||
         std::ranges::any_of(recordsIn<Node>(cluster.memo(findNodes)),
                             [](const Node* n) { return n->isJoining() || n->isLeaving(); });
}

Value nodeNamed(const Cluster& cluster, std::string_view name) {
  return findRecord<Node>(cluster.memo(findNodes),
                          [name](const Node& node) { return Value::boolean(node.name.str() == name); });
}

Value nodeCalled(const Cluster& cluster, std::string_view name) {
  Value exact = nodeNamed(cluster, name);
  return exact.isPresent() ? exact : findRecord<Node>(cluster.memo(findNodes), [&](const Node& node) {
    return Value::boolean(isSameHostName(name, node.name.str()));
  });
}

Value nodeAt(const Cluster& cluster, const Value& host) {
  return findRecord<Node>(cluster.memo(findNodes),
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
