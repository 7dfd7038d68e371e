#include "step/member_steps.h"

#include "base/address.h"
#include "base/bytes.h"
#include "base/strings.h"
#include "distribution/missing.h"
#include "model/config/endpoint.h"
#include "model/hosts.h"
#include "model/membership/health.h"
#include "model/membership/member.h"
#include "model/membership/member_search.h"
#include "model/membership/status.h"
#include "step/outage.h"
#include "value/compare.h"
#include "value/edit.h"

namespace etcdlint {
namespace {

// Replaces the member that has this ID with `entry`, or removes it if `entry` is null. Each member's health
// is recorded first, because some of its evidence is valid only for the old list.
void changeMemberList(Simulation& simulation, const Cluster& cluster, uint64_t id, const Value& entry) {
  Assumptions& assumed = simulation.overlay.assumed;
  Values entries;
  for (const Member* member : recordsIn<Member>(cluster.memo(findMembers))) {
    const uint64_t own = member->entry["ID"].asUint();
    assumed.healthById.try_emplace(own, healthOf(*member));
    if (own != id) entries.push_back(member->entry);
  }
  if (!entry.isNull()) entries.push_back(entry);
  assumed.members = Value::list(std::move(entries)).at(cluster.memo(findMembers).span());
}

void followWithEndpoints(Simulation& simulation, const Cluster& cluster, const Value& host, const Value& id,
                         bool isAdded) {
  const bool isNodeBased = areEndpointsNodeBased(cluster);
  if (!isOperatorActive(cluster) || !host.isString() || (isNodeBased && !isAdded)) return;
  simulation.overlay.assumed.endpointChanges.push_back({host, isAdded, simulation.number});
  const Value configMap = cluster.object(collections::kEtcdConfigMaps, "etcd-endpoints");
  if (!configMap.isPresent()) return;
  const std::string key = isNodeBased ? replaceAll(encodeBase64(host.str()), "=", "") : hexOf(id).str();
  Entries data = configMap["data"].entries();
  std::erase_if(data, [&](const Entry& entry) {
    return entry.first.str() == key || isSame(canonicalHost(entry.second), host);
  });
  if (isAdded) data.emplace_back(Value::string(key).at(simulation.argument.span()), host);
  simulation.overlay.putObject(
      withField(configMap, {"data"}, Value::map(std::move(data)).at(configMap["data"].span())));
}

Value newEntry(const Simulation& simulation, const Value& urls, bool asLearner) {
  const Value peerUrls = networkUrls(urls);
  if (peerUrls.items().empty() ||
      !std::ranges::all_of(peerUrls.items(), [](const Value& url) { return isPlainUrl(url.str()); }))
    throw SyntaxError{urls.span(),
                      "expected a peer URL such as https://10.0.0.4:2380, not '" + urls.str() + "'"};
  const uint64_t id =
      *parseUint(sha256Hex(std::to_string(simulation.number) + simulation.argument.str()).substr(0, 16), 16);
  const Span& span = simulation.argument.span();
  return mapOf({{"ID", Value::unsignedInteger(id).at(span)},
                {"peerURLs", peerUrls},
                {"isLearner", Value::boolean(asLearner).at(span)}})
      .at(span);
}

void judgeAs(Simulation& simulation, const Value& entry, const Health& health) {
  changeMemberList(simulation, Cluster(simulation.overlay), entry["ID"].asUint(), entry);
  simulation.overlay.assumed.healthById[entry["ID"].asUint()] = health;
  simulation.judge();
}

// Returns whether the learner has less than 90% of the leader's log, which is etcd's own test.
bool isFarBehind(const Member& learner) {
  const auto* own = recordIn<Status>(learner.status());
  return own != nullptr && own->fields["raftIndex"].isPresent() &&
         std::ranges::any_of(
             recordsIn<Status>(learner.cluster.memo(findStatuses)), [own](const Status* other) {
               return other->isLeader().isTrue() &&
                      own->fields["raftIndex"].asInt() < other->fields["raftIndex"].asInt() / 10 * 9;
             });
}

// Returns the health that the learner would have as a voter. A learner fails every health probe, so only its
// status or the error "not supported for learner" proves that it is running.
Health healthAsVoter(const Member& learner) {
  Health health = healthOf(learner);
  if (learner.isAdded() || !learner.isStarted()) return health;
  const Value hasLeader = through<Status>(learner.status(), &Status::hasLeader);
  if (hasLeader.isTrue() || contains(health.trouble, "not supported for learner"))
    return {Value::boolean(true).at(learner.label().span())};
  return health;
}

}  // namespace

void addMember(Simulation& simulation, bool asLearner) {
  const auto [name, urls] = simulation.sidesOfArgument("NAME=URL");
  const Value entry = newEntry(simulation, urls, asLearner);
  simulation.overlay.assumed.addedNamesById[entry["ID"].asUint()] = name;
  const Cluster before(simulation.overlay);
  simulation.require(before.memo(findMembers));
  requireQuorum(simulation, before);
  if (!asLearner)
    followWithEndpoints(simulation, before, hostOfUrl(entry["peerURLs"].items().front()), entry["ID"], true);
  const Value down = Value::boolean(false).at(simulation.argument.span());
  judgeAs(simulation, entry, {down, "has just been added", true});
  if (!asLearner) needQuorumKnown(simulation);

  judgeAs(simulation, withField(entry, {"name"}, name),
          {Value::boolean(true).at(simulation.argument.span())});
  const Cluster started(simulation.overlay);
  const Member& member = *recordIn<Member>(memberWithId(started, entry["ID"].asUint()));
  if (!member.node().isPresent()) {
    simulation.notice(
        "not-judged", name.span(),
        "the input contains nothing from " + name.str() +
            "'s machine, so its certificates and settings are not checked; the member is assumed to start");
  }
  if (simulation.isKeptDown(member.owner().str())) judgeAs(simulation, entry, {down, "cannot start"});
}

void promoteMember(Simulation& simulation) {
  const Cluster cluster(simulation.overlay);
  const Member& learner = simulation.member(cluster, simulation.argument);
  const std::string name = learner.owner().str();
  if (!learner.isLearner().isTrue()) simulation.fail(name + " is not a learner");
  requireQuorum(simulation, cluster);
  if (isFarBehind(learner))
    simulation.fail("etcd will not promote " + name + " until it has caught up with the leader");
  const Health health = healthAsVoter(learner);
  simulation.requirements.need(health.isHealthy, name + "'s health");
  followWithEndpoints(simulation, cluster, learner.peerHost(), learner.entry["ID"], true);
  judgeAs(simulation,
          withField(learner.entry, {"isLearner"}, Value::boolean(false).at(simulation.argument.span())),
          health);
  needQuorumKnown(simulation);
}

void removeMember(Simulation& simulation) {
  const Cluster cluster(simulation.overlay);
  const Member& member = simulation.member(cluster, simulation.argument);
  const bool isVoter = !member.isLearner().isTrue();
  const std::string owner = member.owner().str();
  const Value id = member.entry["ID"];
  const auto isOnSameHost = [&member](const Member* other) {
    return other != &member && !other->isLearner().isTrue() && isSame(other->peerHost(), member.peerHost());
  };
  requireQuorum(simulation, cluster);
  if (isVoter && recordIn<Quorum>(findQuorum(cluster))->voters == 1)
    simulation.fail(owner + " is the only voter, which cannot be removed");
  if (std::ranges::none_of(recordsIn<Member>(cluster.memo(findMembers)), isOnSameHost))
    followWithEndpoints(simulation, cluster, member.peerHost(), id, false);
  changeMemberList(simulation, cluster, id.asUint(), {});
  simulation.overlay.assumed.removedOwnersById[id.asUint()] = owner;
  simulation.judge();
  if (isVoter) needQuorumKnown(simulation);
}

}  // namespace etcdlint
