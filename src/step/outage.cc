#include "step/outage.h"

#include "model/health.h"
#include "model/member.h"
#include "model/node.h"

namespace etcdlint {

void requireQuorum(const Stage& stage, const Cluster& cluster) {
  if (through<Quorum>(findQuorum(cluster), &Quorum::isHeld).isFalse())
    stage.fail("etcd has no quorum before this step; bring a majority back, or restore");
}

void needQuorumKnown(Stage& stage) {
  const Cluster cluster(stage.evidence);
  stage.requirements.need(through<Quorum>(findQuorum(cluster), &Quorum::isHeld), "quorum");
}

void stopMember(Stage& stage, const Member& member, const std::string& trouble, bool isOnPurpose) {
  if (healthOf(member).isHealthy.isFalse() && !member.isLearner().isTrue()) return;
  stage.evidence.assumed.healthById[member.entry["ID"].asUint()] = {
      Value::boolean(false).at(stage.argument.span()), trouble, isOnPurpose};
}

void restartMemberOn(Stage& stage, const std::string& nodeName) {
  const Cluster cluster(stage.evidence);
  const auto* member = recordIn<Member>(through<Node>(nodeNamed(cluster, nodeName), &Node::member));
  if (member == nullptr || !member->isListed() || member->isLearner().isTrue()) return;
  const auto* quorum = recordIn<Quorum>(findQuorum(cluster));
  // With one voter or two, no restart is possible without a pause.
  if (quorum == nullptr || quorum->voters < 3 || !quorum->hasSpare().isFalse()) return;
  const auto healthBefore = stage.evidence.assumed.healthById;
  stopMember(stage, *member, "restarts", true);
  stage.judge();
  stage.evidence.assumed.healthById = healthBefore;
}

}  // namespace etcdlint
