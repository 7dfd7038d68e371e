#include "model/membership/member.h"

#include <algorithm>

#include "base/address.h"
#include "base/strings.h"
#include "distribution/missing.h"
#include "evidence/assumptions.h"
#include "model/config/instance.h"
#include "model/hosts.h"
#include "model/logs/log.h"
#include "model/membership/command_words.h"
#include "model/membership/health.h"
#include "model/membership/member_comparison.h"
#include "model/membership/member_search.h"
#include "model/membership/node.h"
#include "model/membership/node_search.h"
#include "model/membership/status.h"
#include "model/upgrade/versions.h"
#include "value/compare.h"

namespace etcdlint {

Value Member::label() const {
  if (!name().str().empty()) return name();
  if (isAdded()) return addedName();
  if (const Value urls = entry["peerURLs"]; !urls.items().empty()) return urls.items().front();
  Value host = hosts().items().empty() ? Value() : hosts().items().front();
  if (host.isString() && (!isLoopbackHost(host.str()) || hexId().isUnknown())) return host;
  return hexId().isUnknown() ? Value::string("a member").at(entry.span()) : hexId();
}

Value Member::addedName() const {
  const auto& added = cluster.assumed().addedNamesById;
  const auto found = added.empty() ? added.end() : added.find(entry["ID"].asUint());
  return found != added.end() ? found->second : Value();
}

Value Member::name() const { return textOrEmpty(entry["name"]); }

Value Member::id() const { return orUnknown(entry["ID"], missing::kMemberList); }

Value Member::hexId() const { return hexOf(id()); }

Value Member::peerUrls() const { return networkUrls(orUnknown(entry["peerURLs"], missing::kMemberList)); }

Value Member::peerHost() const {
  const Value urls = peerUrls();
  return urls.items().empty() ? Value::unknown(missing::kMemberList) : hostOfUrl(urls.items().front());
}

const Value& Member::hosts() const {
  return hosts_.get([this] {
    Values found;
    for (const Value& urls : {peerUrls(), networkUrls(entry["clientURLs"])}) {
      for (const Value& url : urls.items()) {
        const Value host = hostOfUrl(url);
        if (!listContains(Value::list(found), host).isTrue()) found.push_back(host);
      }
    }
    return Value::list(std::move(found));
  });
}

bool Member::servesAt(const Value& url) const {
  const Value own = networkUrls(entry["clientURLs"]);
  return std::ranges::any_of(own.items(), [&url](const Value& candidate) {
    return isSame(hostOfUrl(candidate), hostOfUrl(url)) &&
           Url::split(candidate.str()).port == Url::split(url.str()).port;
  });
}

Value Member::isLearner() const { return derivedBool(entry["isLearner"], entry["isLearner"].isTrue()); }

Value Member::node() const {
  const Value found = findRecord<Node>(cluster.memo(findNodes),
                                       [this](const Node& node) { return equals(node.member(), self()); });
  return isAdded() && !found.isPresent() ? Value() : found;
}

Value Member::owner() const {
  const Value own = node();
  if (own.isPresent()) return own.asRecord()->label();
  const Value logged = isListed() ? Value() : loggedNameOf(cluster, hexId(), hosts());
  return logged.isPresent() ? logged.at(label().span()) : label();
}

Value Member::status() const {
  return orUnknown(findRecord<Status>(
                       cluster.memo(findStatuses),
                       [this](const Status& s) { return Value::boolean(isSame(s.memberId(), entry["ID"])); }),
                   missing::kEndpointStatus);
}

Value Member::version() const {
  const Value reported = through<Status>(status(), [](const Status& s) { return s.fields["version"]; });
  if (reported.isString()) return releaseIn(reported);
  return orUnknown(through<Node>(node(), &Node::loggedOrTaggedVersion), missing::kEtcdVersion);
}

Value Member::quota() const {
  constexpr int64_t kDefaultQuota = int64_t{2} << 30U;
  const Value instance = orUnknown(through<Node>(node(), &Node::instance), missing::kEtcdPods);
  Value text =
      through<Instance>(instance, [](const Instance& i) { return i.setting("quota-backend-bytes"); });
  const auto bytes = parseInt(text.str());
  if (!bytes) return text.isUnknown() ? text : Value::unknown(missing::kOtherSettings);
  // A negative value disables the quota.
  return Value::integer(*bytes == 0 ? kDefaultQuota : *bytes < 0 ? INT64_MAX : *bytes).at(text.span());
}

const RecordType& Member::recordType() {
  using F = FieldsOf<Member>;
  static const RecordType type = {
      "Member",
      "An entry of etcd's member list. Without the list, a member that is known from a status, a health "
      "check or the operator.",
      {
          F::field("id", "uint", "Its ID, exact to 64 bits.", &Member::id),
          F::field("hexId", "string", "Its ID in hex, as logs and `etcdctl member` print it.",
                   &Member::hexId),
          F::field("name", "string",
                   "Its name. Empty if it has never started, or if the input does not give the name.",
                   &Member::name),
          F::field("peerUrls", "list<string>", "Its peer URLs, as stored in the member list.",
                   &Member::peerUrls),
          F::field("clientUrls", "list<string>", "Its client URLs, without unix sockets.",
                   [](const Member& m) { return networkUrls(m.entry["clientURLs"]); }),
          F::field("peerHost", "string", "The host of its first peer URL.", &Member::peerHost),
          F::method("peerUrlAt", "string", "string",
                    "Its first peer URL with this host, quoted for a shell if needed. A placeholder if that "
                    "URL would be unsafe in a shell.",
                    peerUrlWord),
          F::field("peerFamily", "int", "The IP family of `peerHost`: 4 or 6, or 0 for a DNS name.",
                   [](const Member& m) {
                     return m.peerHost().isUnknown() ? m.peerHost()
                                                     : Value::integer(familyOf(m.peerHost().str()));
                   }),
          F::field("hasLoopbackPeerUrl", "bool",
                   "`peerHost` is `localhost`, a loopback address or the wildcard address.",
                   [](const Member& m) {
                     const Value host = m.peerHost();
                     return derivedBool(host, isLoopbackHost(host.str()) || isWildcardHost(host.str()));
                   }),
          F::field("isOnSeparateNetwork", "bool",
                   "It uses a different network from the kubelet on purpose: its node advertises `peerHost`, "
                   "or no member uses its node's address. False if it has failed, and on OpenShift 4.",
                   isOnSeparateNetwork),
          F::method("isDuplicateOf", "Member", "bool",
                    "That is another member with the same ID, name or peer URL.", isDuplicateOf),
          F::field("hosts", "list<string>", "The distinct hosts of all its URLs.", &Member::hosts),
          F::field("isLearner", "bool", "It is a learner, which does not vote.", &Member::isLearner),
          F::field("isStarted", "bool", "It has joined at least once.",
                   [](const Member& m) {
                     if (!m.isListed()) return Value::unknown(missing::kMemberList);
                     return derivedBool(m.entry["status"].isString() ? m.entry["status"] : m.name(),
                                        m.isStarted());
                   }),
          F::field("isBootstrap", "bool", "It is the installer's temporary bootstrap member.",
                   [](const Member& m) { return derivedBool(m.name(), m.isBootstrap()); }),
          F::field("node", "Node?", "Its node.", &Member::node),
          F::field(
              "owner", "string",
              "The name to use in messages: its node's name, or else its own name, or else its peer URL.",
              &Member::owner),
          F::field("status", "Status", "Its own report in `etcdctl endpoint status`.", &Member::status),
          F::field("isHealthy", "bool",
                   "It can serve requests. False if it has never started. Otherwise the first available "
                   "evidence decides: a status with no leader, a health check, any other status, a "
                   "crash-looping container, the operator's conditions.",
                   [](const Member& m) { return healthOf(m).isHealthy; }),
          F::field("isDown", "bool", "`isHealthy` is false. False unless proven.",
                   [](const Member& m) {
                     const Value isHealthy = healthOf(m).isHealthy;
                     return Value::boolean(isHealthy.isFalse()).at(isHealthy.span());
                   }),
          F::field("trouble", "string",
                   "Why it is not healthy, as the rest of a sentence: `does not answer`. Otherwise empty.",
                   [](const Member& m) { return Value::string(healthOf(m).trouble); }),
          F::field("isAdded", "bool", "A step of `admit` added it, so it has no status and perhaps no node.",
                   [](const Member& m) { return Value::boolean(m.isAdded()); }),
          F::field("isDownOnPurpose", "bool", "A step of `admit` has stopped it, or has just added it.",
                   [](const Member& m) { return Value::boolean(healthOf(m).isOnPurpose); }),
          F::field("isLeader", "bool", "It reports that it is the leader.",
                   [](const Member& m) { return through<Status>(m.status(), &Status::isLeader); }),
          F::field("version", "string",
                   "Its etcd version, from its status, or else its log, or else its image tag.",
                   &Member::version),
      }};
  return type;
}

Value memberWithId(const Cluster& cluster, uint64_t id) {
  return findRecord<Member>(cluster.memo(findMembers), [id](const Member& m) {
    return Value::boolean(id != 0 && m.entry["ID"].asUint() == id);
  });
}

Value memberOnHost(const Cluster& cluster, const Value& host) {
  return findRecord<Member>(cluster.memo(findMembers),
                            [&host](const Member& m) { return listContains(m.hosts(), host); });
}

Value memberAt(const Cluster& cluster, const Value& url) {
  // Members that share a host differ in their ports.
  Value exact = findRecord<Member>(cluster.memo(findMembers),
                                   [&url](const Member& m) { return Value::boolean(m.servesAt(url)); });
  return exact.isPresent() ? exact : memberOnHost(cluster, hostOfUrl(url));
}

Value bootstrapAddress(const Cluster& cluster) {
  const Value annotations =
      cluster.object(collections::kEtcdConfigMaps, "etcd-endpoints")["metadata"]["annotations"];
  return canonicalHost(annotations["alpha.installer.openshift.io/etcd-bootstrap"]);
}

}  // namespace etcdlint
