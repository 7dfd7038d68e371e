#include "model/membership/health.h"

#include <re2/re2.h>

#include <algorithm>

#include "base/strings.h"
#include "distribution/missing.h"
#include "evidence/overlay.h"
#include "model/hosts.h"
#include "model/membership/condition.h"
#include "model/membership/member_search.h"
#include "model/membership/node.h"
#include "model/membership/pod.h"
#include "model/membership/status.h"
#include "model/openshift/status.h"
#include "value/compare.h"

namespace etcdlint {
namespace {

bool isProbeOf(const Member& member, const Value& probe) {
  if (probe["memberID"].isPresent()) return isSame(probe["memberID"], member.entry["ID"]);
  const Value url = probe["endpoint"];
  // A status identifies the member at an endpoint, even on loopback. Masked endpoints all look equal, so they
  // identify no member.
  const auto* status = recordIn<Status>(member.status());
  if (status != nullptr && isSame(status->endpoint, url)) return hostOfUrl(url).isString();
  if (member.servesAt(url)) return true;
  if (isLoopbackHost(hostOfUrl(url).str()))
    return member.isListed() && member.cluster.memo(findMembers).items().size() == 1;
  return isSame(memberAt(member.cluster, url), member.self());
}

std::optional<Health> healthByProbes(const Member& member) {
  std::optional<Health> health;
  for (const Value& probe : member.cluster.memo(findProbes).items()) {
    if (!isProbeOf(member, probe)) continue;
    const std::string error = probe["error"].str();
    // From etcd 3.5, an active alarm fails the health check, although the member still serves and votes.
    if (probe["health"].isTrue() || error.starts_with("Active Alarm"))
      return Health{Value::boolean(true).at(probe["health"].span())};
    const std::string trouble = member.status().isPresent() ? "fails its health check" : "does not answer";
    health = {probe["health"], error.empty() ? trouble : trouble + " (" + error + ")"};
  }
  return health;
}

}  // namespace

Health healthOf(const Member& member) {
  const auto unhealthy = [](const Value& evidence, std::string trouble) {
    return Health{Value::boolean(false).at(evidence.span()), std::move(trouble)};
  };
  const auto& assumed = member.cluster.assumed().healthById;
  if (const auto found = assumed.find(member.entry["ID"].asUint()); found != assumed.end())
    return found->second;
  if (!member.isStarted()) return unhealthy(member.label(), "has never started");
  const Value hasLeader = through<Status>(member.status(), &Status::hasLeader);
  if (hasLeader.isFalse()) return unhealthy(hasLeader, "has no leader");
  if (auto health = healthByProbes(member)) return *health;
  if (hasLeader.isTrue()) return {hasLeader};

  const auto* pod = recordIn<Pod>(through<Node>(member.node(), &Node::etcdPod));
  if (pod != nullptr && pod->isCrashLooping().isTrue())
    return unhealthy(pod->isCrashLooping(), "is down: " + pod->trouble().str());

  const OperatorsView view = operatorsViewOf(member.cluster);
  const auto named = std::ranges::find(view.unhealthy, member.name().str(), &Value::str);
  if (named != view.unhealthy.end()) return unhealthy(*named, "is unhealthy according to the etcd operator");
  const bool isCounted = view.text.isString() &&
                         view.started == std::ssize(member.cluster.memo(findMembers).items()) &&
                         view.available + std::ssize(view.unhealthy) == view.started;
  return {isCounted ? Value::boolean(true).at(view.text.span()) : Value::unknown(missing::kEndpointHealth)};
}

OperatorsView operatorsViewOf(const Cluster& cluster) {
  static const RE2 summary(
      R"(((\d{1,3})(?: of (\d{1,3}))? members are available(?:, \S+ (?:is unhealthy|has not started))*))");
  static const RE2 fault(R"(, (\S+) (is unhealthy|has not started))");
  Value message = conditionIn(operatorStatus(cluster), "EtcdMembersAvailable")["message"];
  if (!message.isString())
    message =
        conditionIn(cluster.object(collections::kClusterOperators, "etcd")["status"], "Available")["message"];

  OperatorsView view;
  std::string text;
  std::string total;
  if (!RE2::PartialMatch(message.str(), summary, &text, &view.available, &total)) return view;
  view.text = message.slice(text);
  view.started = parseInt(total).value_or(view.available);
  re2::StringPiece rest(text);
  std::string state;
  for (std::string name; RE2::FindAndConsume(&rest, fault, &name, &state);) {
    // A member that has not started is usually a learner, which does not count toward quorum.
    if (state == "has not started") --view.started;
    if (state == "is unhealthy") view.unhealthy.push_back(view.text.slice(name));
  }
  return view;
}

Value Quorum::reaches(int64_t count) const {
  if (healthyAtLeast >= count || healthyAtMost < count)
    return Value::boolean(healthyAtLeast >= count).at(source);
  return Value::unknown(missing::kEndpointHealth);
}

const RecordType& Quorum::recordType() {
  using F = FieldsOf<Quorum>;
  static const RecordType type = {
      "Quorum",
      "The voters' health, from the member list or else from the operator's \"N of M members are "
      "available\".",
      {
          F::field("voters", "int", "The number of voting members.",
                   [](const Quorum& q) { return Value::integer(q.voters).at(q.source); }),
          F::field("needed", "int", "The number of voters that make a majority.",
                   [](const Quorum& q) { return Value::integer(q.needed()); }),
          F::field("healthyAtLeast", "int", "The number of voters that are proven healthy.",
                   [](const Quorum& q) { return Value::integer(q.healthyAtLeast); }),
          F::field("healthyAtMost", "int",
                   "The number of voters that are healthy or whose health is unknown.",
                   [](const Quorum& q) { return Value::integer(q.healthyAtMost); }),
          F::field("isHeld", "bool",
                   "A majority of the voters is healthy. Unknown if the two bounds do not decide that.",
                   &Quorum::isHeld),
          F::field("hasSpare", "bool", "A majority would still be healthy if one more voter failed.",
                   &Quorum::hasSpare),
      }};
  return type;
}

Value findQuorum(const Cluster& cluster) {
  auto& quorum = cluster.add<Quorum>();
  if (cluster.memo(findMembers).isPartial()) {
    const OperatorsView view = operatorsViewOf(cluster);
    if (view.started <= 0) return Value::unknown(missing::kMemberList);
    quorum.source = view.text.span();
    quorum.voters = view.started;
    quorum.healthyAtLeast = quorum.healthyAtMost = view.available;
    return quorum.self();
  }
  quorum.source = cluster.memo(findMembers).span();
  for (const Member* member : recordsIn<Member>(cluster.memo(findMembers))) {
    if (member->isLearner().isTrue()) continue;
    const Value isHealthy = healthOf(*member).isHealthy;
    ++quorum.voters;
    quorum.healthyAtLeast += isHealthy.isTrue() ? 1 : 0;
    quorum.healthyAtMost += isHealthy.isFalse() ? 0 : 1;
  }
  return quorum.self();
}

}  // namespace etcdlint
