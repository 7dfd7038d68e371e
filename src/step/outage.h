#pragma once

#include <string>

#include "step/simulation.h"

namespace etcdlint {

// What the steps that stop a member, or need a majority, have in common.

// Fails if quorum is shown to be lost already: etcd then changes no membership, and no new finding would show
// that one more member is down.
void requireQuorum(const Simulation& simulation, const Cluster& cluster);

// Notes what is lacking to tell whether quorum holds in the present state.
void needQuorumKnown(Simulation& simulation);

// From now on the member is down. One that is down already stays as it is.
void stopMember(Simulation& simulation, const Member& member, const std::string& trouble, bool isOnPurpose);

// Judges the moment in which the node's member restarts, if there is no voter to spare for it.
void restartMemberOn(Simulation& simulation, const std::string& nodeName);

}  // namespace etcdlint
