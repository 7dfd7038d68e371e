#pragma once

#include <string>

#include "step/simulation.h"

// Helpers for the steps that stop a member or need quorum. Call them on the thread that owns the Simulation.
namespace etcdlint {

// Throws SyntaxError if quorum is proven to be lost already. etcd then rejects membership changes, and
// stopping one more member would introduce no new finding.
void requireQuorum(const Simulation& simulation, const Cluster& cluster);

// Records the evidence that is missing to decide whether the current state has quorum.
void needQuorumKnown(Simulation& simulation);

// Marks the member as down for all later states. A voter that is already down keeps its reason.
void stopMember(Simulation& simulation, const Member& member, const std::string& trouble, bool isOnPurpose);

// Checks the state in which the node's member is down for a restart, if the cluster has no voter to spare.
void restartMemberOn(Simulation& simulation, const std::string& nodeName);

}  // namespace etcdlint
