#include "model/member.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "model/evidence.h"
#include "model/hosts.h"
#include "model/missing.h"
#include "model/node.h"
#include "value/address.h"
#include "value/compare.h"

namespace etcdlint {
namespace {

bool servesAt(const Member& member, const Value& url) {
  const Value own = networkUrls(member.entry["clientURLs"]);
  return std::ranges::any_of(own.items(), [&url](const Value& candidate) {
    return isSame(hostOfUrl(candidate), hostOfUrl(url)) &&
           Url::split(candidate.str()).port == Url::split(url.str()).port;
  });
}

Field statusNumber(std::string_view name, std::string_view doc) {
  return FieldsOf<Member>::field(name, "int", doc,
                                 [name](const Member& member) { return orZero(member.status()[name]); });
}

}  // namespace

Value Member::label() const {
  const Value urls = entry["peerURLs"];
  return isStarted() ? name() : urls.items().empty() ? hexId() : urls.items().front();
}

Value Member::name() const { return Value::string(entry["name"].str()).at(entry["name"].span()); }

Value Member::hexId() const {
  return Value::string(fmt::format("{:x}", entry["ID"].asUint())).at(entry["ID"].span());
}

Value Member::peerHost() const {
  const Value urls = networkUrls(entry["peerURLs"]);
  return urls.items().empty() ? Value::unknown(missing::kMemberList) : hostOfUrl(urls.items().front());
}

const Value& Member::hosts() const {
  return hosts_.get([this] {
    Values found;
    for (const Value& urls : {networkUrls(entry["peerURLs"]), networkUrls(entry["clientURLs"])}) {
      for (const Value& url : urls.items()) {
        const Value host = hostOfUrl(url);
        if (!listContains(Value::list(found), host).isTrue()) found.push_back(host);
      }
    }
    return Value::list(std::move(found));
  });
}

Value Member::isLearner() const { return derivedBool(entry["isLearner"], entry["isLearner"].isTrue()); }

Value Member::node() const {
  return findRecord<Node>(cluster.nodes(),
                          [this](const Node& node) { return equals(node.member(), self()); });
}

Value Member::status() const {
  const Value statuses = cluster.evidence().etcdctl(EtcdctlCommand::EndpointStatus);
  for (const Value& item : statuses.items()) {
    if (isSame(item["Status"]["header"]["member_id"], entry["ID"])) return item["Status"];
  }
  return Value::unknown(missing::kEndpointStatus);
}

Value Member::isHealthy() const {
  const Value probes = cluster.evidence().etcdctl(EtcdctlCommand::EndpointHealth);
  Value health = Value::unknown(missing::kEndpointHealth);
  for (const Value& probe : probes.items()) {
    const Value urls = networkUrls(probe["endpoint"]);
    if (!health.isTrue() && !urls.items().empty() && servesAt(*this, urls.items().front()))
      health = probe["health"];
  }
  return health;
}

Value Member::isLeader() const {
  const Value leader = status()["leader"];
  return derivedBool(leader, isSame(leader, entry["ID"]));
}

const RecordType& Member::recordType() {
  using F = FieldsOf<Member>;
  static const RecordType type = {
      "Member",
      "An entry of etcd's member list, with what `endpoint status` and `endpoint health` say of it.",
      {
          F::field("id", "uint", "Its ID, exact to 64 bits.", [](const Member& m) { return m.entry["ID"]; }),
          F::field("hexId", "string", "Its ID as logs and `etcdctl member` spell it.", &Member::hexId),
          F::field("name", "string", "Its name; empty until it has started.", &Member::name),
          F::field("peerUrls", "list<string>", "Its stored peer URLs.",
                   [](const Member& m) { return networkUrls(m.entry["peerURLs"]); }),
          F::field("clientUrls", "list<string>", "Its client URLs, without unix sockets.",
                   [](const Member& m) { return networkUrls(m.entry["clientURLs"]); }),
          F::field("peerHost", "string", "The host of its first peer URL.", &Member::peerHost),
          F::field("hosts", "list<string>", "The distinct hosts of all its URLs.", &Member::hosts),
          F::field("isLearner", "bool", "It has no vote.", &Member::isLearner),
          F::field("isStarted", "bool", "It has joined at least once.",
                   [](const Member& m) { return derivedBool(m.name(), m.isStarted()); }),
          F::field("isBootstrap", "bool", "It is the installer's temporary member.",
                   [](const Member& m) { return derivedBool(m.name(), m.isBootstrap()); }),
          F::field("node", "Node?", "Its node.", &Member::node),
          F::field("owner", "string", "Its node's name; without one its own name, or else its peer URL.",
                   [](const Member& m) {
                     return (m.node().isPresent() ? m.node() : m.self()).asRecord()->label();
                   }),
          F::field("isHealthy", "bool",
                   "A probe of one of its client URLs succeeded. Unknown if it was not probed.",
                   &Member::isHealthy),
          F::field("isLeader", "bool", "It says that it leads.", &Member::isLeader),
          F::field(
              "version", "string", "Its etcd version.",
              [](const Member& m) { return orUnknown(m.status()["version"], missing::kEndpointStatus); }),
          statusNumber("dbSize", "The size of its database file, in bytes."),
          statusNumber("raftTerm", "Its Raft term."),
          statusNumber("raftIndex", "Its committed Raft index."),
      }};
  return type;
}

Value Alarm::label() const {
  Value alarm = entry["alarm"];
  if (alarm.isString()) return alarm;
  return Value::string(alarm.asInt() == 1   ? "NOSPACE"
                       : alarm.asInt() == 2 ? "CORRUPT"
                                            : "NONE")
      .at(alarm.span());
}

const RecordType& Alarm::recordType() {
  using F = FieldsOf<Alarm>;
  static const RecordType type = {
      "Alarm",
      "An entry of `etcdctl alarm list`.",
      {
          F::field("name", "string", "`NOSPACE` or `CORRUPT`.", &Alarm::label),
          F::field("member", "Member?", "The member that raised it.",
                   [](const Alarm& a) { return memberWithId(a.cluster, a.entry["memberID"].asUint()); }),
      }};
  return type;
}

Value findMembers(const Cluster& cluster) {
  const Value list = cluster.evidence().etcdctl(EtcdctlCommand::MemberList);
  Values members;
  for (const Value& entry : list.items()) {
    auto& member = cluster.add<Member>();
    member.entry = entry;
    members.push_back(member.self());
  }
  std::ranges::stable_sort(members, {}, [](const Value& member) { return member.asRecord()->label().str(); });
  return Value::list(std::move(members), list.missing()).at(list.span());
}

Value findAlarms(const Cluster& cluster) {
  const Value list = cluster.evidence().etcdctl(EtcdctlCommand::AlarmList);
  Values alarms;
  for (const Value& entry : list.items()) {
    auto& alarm = cluster.add<Alarm>();
    alarm.entry = entry;
    alarms.push_back(alarm.self());
  }
  return Value::list(std::move(alarms), list.missing()).at(list.span());
}

Value etcdVersions(const Cluster& cluster) {
  const Value statuses = cluster.evidence().etcdctl(EtcdctlCommand::EndpointStatus);
  ListBuilder versions;
  versions.addGapOf(statuses);
  std::set<std::string> seen;
  for (const Value& item : statuses.items()) {
    const Value version = item["Status"]["version"];
    if (version.isString() && seen.insert(version.str()).second) versions.add(version);
  }
  for (const Member* member : recordsIn<Member>(cluster.members())) versions.addGapOf(member->status());
  return versions.build();
}

Value memberWithId(const Cluster& cluster, uint64_t id) {
  return findRecord<Member>(cluster.members(),
                            [id](const Member& m) { return Value::boolean(m.entry["ID"].asUint() == id); });
}

Value memberAt(const Cluster& cluster, const Value& url) {
  // Members that share a host differ in their ports.
  Value exact = findRecord<Member>(cluster.members(),
                                   [&url](const Member& m) { return Value::boolean(servesAt(m, url)); });
  if (exact.isPresent()) return exact;
  const Value host = hostOfUrl(url);
  return findRecord<Member>(cluster.members(),
                            [&host](const Member& m) { return listContains(m.hosts(), host); });
}

Value bootstrapAddress(const Cluster& cluster) {
  const Value annotations =
      cluster.object(collections::kEtcdConfigMaps, "etcd-endpoints")["metadata"]["annotations"];
  return canonicalHost(annotations["alpha.installer.openshift.io/etcd-bootstrap"]);
}

}  // namespace etcdlint
