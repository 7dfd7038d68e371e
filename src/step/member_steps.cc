#include "step/member_steps.h"

#include "model/endpoint.h"
#include "model/health.h"
#include "model/hosts.h"
#include "model/member.h"
#include "model/missing.h"
#include "model/status.h"
#include "step/outage.h"
#include "value/address.h"
#include "value/bytes.h"
#include "value/compare.h"
#include "value/edit.h"
#include "value/strings.h"

namespace etcdlint {
namespace {

// With this entry in place of the member that has the ID; null only takes that one away. The others' health
// is fixed first, since some of its evidence holds only for the old list.
void changeMemberList(Stage& stage, const Cluster& cluster, uint64_t id, const Value& entry) {
  Assumptions& assumed = stage.evidence.assumed;
  Values entries;
  for (const Member* member : recordsIn<Member>(cluster.members())) {
    const uint64_t own = member->entry["ID"].asUint();
    assumed.healthById.try_emplace(own, healthOf(*member));
    if (own != id) entries.push_back(member->entry);
  }
  if (!entry.isNull()) entries.push_back(entry);
  assumed.members = Value::list(std::move(entries)).at(cluster.members().span());
}

void followWithEndpoints(Stage& stage, const Cluster& cluster, const Value& host, const Value& id,
                         bool isAdded) {
  const bool isNodeBased = areEndpointsNodeBased(cluster);
  if (!isOperatorActive(cluster) || !host.isString() || (isNodeBased && !isAdded)) return;
  stage.evidence.assumed.endpointChanges.push_back({host, isAdded, stage.number});
  const Value configMap = cluster.object(collections::kEtcdConfigMaps, "etcd-endpoints");
  if (!configMap.isPresent()) return;
  const std::string key = isNodeBased ? replaceAll(encodeBase64(host.str()), "=", "") : hexOf(id).str();
  Entries data = configMap["data"].entries();
  std::erase_if(data, [&](const Entry& entry) {
    return entry.first.str() == key || isSame(canonicalHost(entry.second), host);
  });
  if (isAdded) data.emplace_back(Value::string(key).at(stage.argument.span()), host);
  stage.evidence.objects.put(
      withField(configMap, {"data"}, Value::map(std::move(data)).at(configMap["data"].span())));
}

Value newEntry(const Stage& stage, bool asLearner) {
  const auto [name, urls] = stage.sidesOfArgument("NAME=URL");
  const Value peerUrls = networkUrls(urls);
  if (peerUrls.items().empty() ||
      !std::ranges::all_of(peerUrls.items(), [](const Value& url) { return isPlainUrl(url.str()); }))
    throw SyntaxError{urls.span(),
                      "expected a peer URL such as https://10.0.0.4:2380, not '" + urls.str() + "'"};
  const uint64_t id =
      *parseUint(sha256Hex(std::to_string(stage.number) + stage.argument.str()).substr(0, 16), 16);
  const Span& span = stage.argument.span();
  return mapOf({{"ID", Value::unsignedInteger(id).at(span)},
                {kAddedAs, name},
                {"peerURLs", peerUrls},
                {"isLearner", Value::boolean(asLearner).at(span)}})
      .at(span);
}

void judgeAs(Stage& stage, const Value& entry, const Health& health) {
  changeMemberList(stage, Cluster(stage.evidence), entry["ID"].asUint(), entry);
  stage.evidence.assumed.healthById[entry["ID"].asUint()] = health;
  stage.judge();
}

// etcd's own test is 90% of the leader's log.
bool isFarBehind(const Member& learner) {
  const auto* own = recordIn<Status>(learner.status());
  return own != nullptr && own->fields["raftIndex"].isPresent() &&
         std::ranges::any_of(recordsIn<Status>(learner.cluster.statuses()), [own](const Status* other) {
           return other->isLeader().isTrue() &&
                  own->fields["raftIndex"].asInt() < other->fields["raftIndex"].asInt() / 10 * 9;
         });
}

// A learner fails every probe, so only its status or its refusal shows that it runs.
Health healthAsVoter(const Member& learner) {
  Health health = healthOf(learner);
  if (learner.isAdded() || !learner.isStarted()) return health;
  const Value hasLeader = through<Status>(learner.status(), &Status::hasLeader);
  if (hasLeader.isTrue() || contains(health.trouble, "not supported for learner"))
    return {Value::boolean(true).at(learner.label().span())};
  return health;
}

}  // namespace

void addMember(Stage& stage, bool asLearner) {
  const Value entry = newEntry(stage, asLearner);
  const Value name = entry[kAddedAs];
  const Cluster before(stage.evidence);
  stage.require(before.members());
  requireQuorum(stage, before);
  if (!asLearner)
    followWithEndpoints(stage, before, hostOfUrl(entry["peerURLs"].items().front()), entry["ID"], true);
  const Value down = Value::boolean(false).at(stage.argument.span());
  judgeAs(stage, entry, {down, "has just been added", true});
  if (!asLearner) needQuorumKnown(stage);

  judgeAs(stage, withField(entry, {"name"}, name), {Value::boolean(true).at(stage.argument.span())});
  const Cluster started(stage.evidence);
  const Member& member = *recordIn<Member>(memberWithId(started, entry["ID"].asUint()));
  if (!member.node().isPresent()) {
    stage.notice("not-judged", name.span(),
                 "the input shows nothing of " + name.str() +
                     "'s machine, so its certificates and settings are not judged; it is taken to start");
  }
  if (stage.isKeptDown(member.owner().str())) judgeAs(stage, entry, {down, "cannot start"});
}

void promoteMember(Stage& stage) {
  const Cluster cluster(stage.evidence);
  const Member& learner = stage.member(cluster, stage.argument);
  const std::string name = learner.owner().str();
  if (!learner.isLearner().isTrue()) stage.fail(name + " is not a learner");
  requireQuorum(stage, cluster);
  if (isFarBehind(learner))
    stage.fail("etcd will not promote " + name + " until it has caught up with the leader");
  const Health health = healthAsVoter(learner);
  stage.requirements.need(health.isHealthy, name + "'s health");
  followWithEndpoints(stage, cluster, learner.peerHost(), learner.entry["ID"], true);
  judgeAs(stage, withField(learner.entry, {"isLearner"}, Value::boolean(false).at(stage.argument.span())),
          health);
  needQuorumKnown(stage);
}

void removeMember(Stage& stage) {
  const Cluster cluster(stage.evidence);
  const Member& member = stage.member(cluster, stage.argument);
  const bool isVoter = !member.isLearner().isTrue();
  const std::string owner = member.owner().str();
  const Value id = member.entry["ID"];
  const auto isOnSameHost = [&member](const Member* other) {
    return other != &member && !other->isLearner().isTrue() && isSame(other->peerHost(), member.peerHost());
  };
  requireQuorum(stage, cluster);
  if (isVoter && recordIn<Quorum>(findQuorum(cluster))->voters == 1)
    stage.fail(owner + " is the only voter, which cannot be removed");
  if (std::ranges::none_of(recordsIn<Member>(cluster.members()), isOnSameHost))
    followWithEndpoints(stage, cluster, member.peerHost(), id, false);
  changeMemberList(stage, cluster, id.asUint(), {});
  stage.evidence.assumed.removedOwnersById[id.asUint()] = owner;
  stage.judge();
  if (isVoter) needQuorumKnown(stage);
}

}  // namespace etcdlint
