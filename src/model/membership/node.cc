#include "model/membership/node.h"

#include <algorithm>

#include "base/strings.h"
#include "distribution/missing.h"
#include "evidence/overlay.h"
#include "messages/log_facts.h"
#include "model/capture_time.h"
#include "model/config/instance.h"
#include "model/config/instance_search.h"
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

// A new node gets its first revision within minutes. After this time, it counts as stuck.
constexpr int64_t kJoinSeconds = 3600;
// A new revision or a reboot takes a member down for minutes. After this time, it counts as stuck.
constexpr int64_t kRestartSeconds = 1200;

Value isVacated(const Node& node) {
  return Value::boolean(
      std::ranges::any_of(node.cluster.assumed().removedOwnersById,
                          [&node](const auto& entry) { return entry.second == node.name.str(); }));
}

Value copiesOfCertificate(const Node& node, const Value& role) {
  Value copies = filterRecords<Certificate>(
      node.cluster.memo(findEtcdCertificates),
      [&](const Certificate& c) { return c.role == role.str() && isSame(c.node(), node.self()); });
  const Value only = node.certificate(role.str());
  return Value::list(!copies.items().empty() || only.isNull() ? copies.items() : Values{only});
}

}  // namespace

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
          F::field("addresses", "list<string>", "Its InternalIP addresses, in order and in canonical form.",
                   &Node::addresses),
          F::field("address", "string",
                   "The address that etcd should use: its first address of the cluster's IP family. Without "
                   "the Node object, it comes from the etcd pod, or else from the node's files.",
                   &Node::address),
          F::method("hasAddress", "string", "bool",
                    "This host, in canonical form, is one of its addresses. If `addresses` is partial, the "
                    "answer is unknown only for the other IP family.",
                    &Node::hasAddress),
          F::field("peerHost", "string",
                   "The host at which peers reach it. This is its address, unless the address is unknown or "
                   "its peer URL has a DNS name.",
                   &Node::peerHost),
          F::field("advertisedPeerUrls", "list<SettingUrl>",
                   "The URLs in its etcd's `initial-advertise-peer-urls` setting.",
                   &Node::advertisedPeerUrls),
          F::field("clientHosts", "list<string>", "The hosts at which clients reach it.", &Node::clientHosts),
          F::field("localHosts", "list<string>",
                   "The loopback hosts that clients on the node itself connect to.", &Node::localHosts),
          F::field("isAddressObserved", "bool",
                   "`address` comes from the kubelet or the machine. Unknown if it comes only from etcd's "
                   "settings.",
                   &Node::isAddressObserved),
          F::field("files", "NodeFiles", "Its own files.",
                   [](const Node& n) { return orUnknown(Value::record(n.files), missing::kNodeFiles); }),
          F::field("variableInfix", "string", "Its name as it is written in `NODE_<infix>_IP`.",
                   [](const Node& n) { return infixOfName(n.name); }),
          F::field("member", "Member?", "Its etcd member, matched by name or else by peer address.",
                   &Node::member),
          F::field("currentRevision", "int",
                   "The revision of the etcd pod that it runs, or 0 if it has none.", &Node::currentRevision),
          F::field("targetRevision", "int",
                   "The revision that is being installed on it, or 0 if there is none.",
                   &Node::targetRevision),
          F::field("instance", "Instance?",
                   "The etcd that it runs, from its etcd pod or else from its current revision.",
                   &Node::instance),
          F::field("peerCertificate", "Certificate?",
                   "The certificate that it presents to peers, or null if its settings name none. If the "
                   "certificate is not in the input, the details come from a TLS error in a log.",
                   [](const Node& n) { return n.certificate("peer"); }),
          F::field("servingCertificate", "Certificate?", "The certificate that it presents to clients.",
                   [](const Node& n) { return n.certificate("serving"); }),
          F::field("metricsCertificate", "Certificate?", "The certificate that its metrics proxy presents.",
                   [](const Node& n) { return n.certificate("metrics"); }),
          F::method("certificates",
                    "string{peer,serving,metrics,client,metrics-client,signer,metrics-signer,other}",
                    "list<Certificate>",
                    "Every copy of its certificate with this role, in Secrets and on its disk.",
                    copiesOfCertificate),
          F::field("pod", "Pod?", "Its etcd pod.", &Node::etcdPod),
          F::field("guard", "Pod?", "The guard pod, which represents its member in the PodDisruptionBudget.",
                   &Node::guard),
          F::field("isReady", "bool", "Its kubelet reports Ready.", &Node::isReady),
          F::field("isChanging", "bool",
                   "It is being installed, updated or removed, or is getting a new revision. False if its "
                   "etcd pod is crash-looping, or if an update has kept the pod down for 20 minutes. False "
                   "unless proven.",
                   [](const Node& n) { return Value::boolean(n.isChanging()); }),
          F::field("isRegistered", "bool",
                   "Its Node object exists. Unknown, never false, if that object is not in the input.",
                   [](const Node& n) { return derivedBool(n.object, true); }),
          F::field("isJoining", "bool", "It is less than an hour old and has no revision yet.",
                   [](const Node& n) { return Value::boolean(n.isJoining()); }),
          F::field("isVacated", "bool",
                   "A step of `admit` removed its member. The member's data is assumed to be removed too.",
                   isVacated),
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
