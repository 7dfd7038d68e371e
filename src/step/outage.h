#pragma once

#include <string>

#include "step/stage.h"

namespace etcdlint {

// What the steps that stop a member, or need a majority, have in common.

// Fails if quorum is shown to be lost already: etcd then changes no membership, and no new finding would show
// that one more member is down.
void requireQuorum(const Stage& stage, const Cluster& cluster);

// Notes what is lacking to tell whether quorum holds in the present state.
void needQuorumKnown(Stage& stage);

// From now on the member is down. One that is down already stays as it is.
void stopMember(Stage& stage, const Member& member, const std::string& trouble, bool isOnPurpose);

// Judges the moment in which the node's member restarts, if there is no voter to spare for it.
void restartMemberOn(Stage& stage, const std::string& nodeName);

}  // namespace etcdlint
