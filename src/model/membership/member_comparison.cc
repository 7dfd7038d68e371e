#include "model/membership/member_comparison.h"

#include <algorithm>

#include "model/config/settings.h"
#include "model/distribution_search.h"
#include "model/hosts.h"
#include "model/membership/health.h"
#include "model/membership/member.h"
#include "model/membership/member_search.h"
#include "model/membership/node.h"
#include "value/compare.h"

namespace etcdlint {
namespace {

// Returns true if any answer is true. Otherwise returns unknown if any is unknown, or else false.
Value isAnyAnswerTrue(const Values& answers) {
  return listContains(Value::list(answers), Value::boolean(true));
}

Value sharePeerUrl(const Member& member, const Member& other) {
  const Value urls = member.peerUrls();
  const Value otherUrls = other.peerUrls();
  const bool isDisjoint = !urls.isUnknown() && !otherUrls.isUnknown() &&
                          std::ranges::none_of(urls.items(), [&](const Value& url) {
                            return listContains(otherUrls, url).isTrue();
                          });
  // Masked URLs look equal. Their hosts are unknown, and so is the answer.
  return isDisjoint ? Value::boolean(false) : equals(member.peerHost(), other.peerHost());
}

bool isPeerHostAdvertised(const Member& member) {
  return std::ranges::any_of(
      recordsIn<SettingUrl>(through<Node>(member.node(), &Node::advertisedPeerUrls)),
      [&member](const SettingUrl* url) { return isSame(hostOfUrl(url->text), member.peerHost()); });
}

// Returns whether several members have a node with a known address, and none of them uses that address.
Value areAllMembersOffNodeNetwork(const Cluster& cluster) {
  Values usesAddress;
  for (const Member* member : recordsIn<Member>(cluster.memo(findMembers))) {
    const Value address = through<Node>(member->node(), &Node::address);
    if (!address.str().empty()) usesAddress.push_back(equals(member->peerHost(), address));
  }
  if (usesAddress.size() < 2) return Value::boolean(false);
  const Value isUsed = isAnyAnswerTrue(usesAddress);
  return derivedBool(isUsed, isUsed.isFalse());
}

}  // namespace

Value isDuplicateOf(const Member& member, const Value& other) {
  const auto* second = recordIn<Member>(other);
  if (second == nullptr || second == &member) return Value::boolean(false);
  const bool shareName = !member.name().str().empty() && isSame(member.name(), second->name());
  return isAnyAnswerTrue(
      {equals(member.id(), second->id()), Value::boolean(shareName), sharePeerUrl(member, *second)});
}

Value isOnSeparateNetwork(const Member& member) {
  if (distributionOf(member.cluster).usesNodeAddress) return Value::boolean(false);
  // If the member has failed, its settings more likely hold an old address.
  const Health health = healthOf(member);
  if (health.isHealthy.isFalse() && !health.isOnPurpose) return Value::boolean(false);
  return isPeerHostAdvertised(member) ? Value::boolean(true) : areAllMembersOffNodeNetwork(member.cluster);
}

}  // namespace etcdlint
