#include "step/outage.h"

#include "model/membership/health.h"
#include "model/membership/member.h"
#include "model/membership/node.h"

namespace etcdlint {

void requireQuorum(const Simulation& simulation, const Cluster& cluster) {
  if (through<Quorum>(findQuorum(cluster), &Quorum::isHeld).isFalse())
    simulation.fail(
        "etcd has no quorum before this step; bring a majority of the voters back, or restore from a backup");
}

void needQuorumKnown(Simulation& simulation) {
  const Cluster cluster(simulation.overlay);
  simulation.requirements.need(through<Quorum>(findQuorum(cluster), &Quorum::isHeld), "quorum");
}

void stopMember(Simulation& simulation, const Member& member, const std::string& trouble, bool isOnPurpose) {
  if (healthOf(member).isHealthy.isFalse() && !member.isLearner().isTrue()) return;
  simulation.overlay.assumed.healthById[member.entry["ID"].asUint()] = {
      Value::boolean(false).at(simulation.argument.span()), trouble, isOnPurpose};
}

void restartMemberOn(Simulation& simulation, const std::string& nodeName) {
  const Cluster cluster(simulation.overlay);
  const auto* member = recordIn<Member>(through<Node>(nodeNamed(cluster, nodeName), &Node::member));
  if (member == nullptr || !member->isListed() || member->isLearner().isTrue()) return;
  const auto* quorum = recordIn<Quorum>(findQuorum(cluster));
  // With one or two voters, every restart interrupts quorum, so that is not reported.
  if (quorum == nullptr || quorum->voters < 3 || !quorum->hasSpare().isFalse()) return;
  const auto healthBefore = simulation.overlay.assumed.healthById;
  stopMember(simulation, *member, "restarts", true);
  simulation.judge();
  simulation.overlay.assumed.healthById = healthBefore;
}

}  // namespace etcdlint
