#pragma once

#include "value/value.h"

// Builds the commands and arguments that fixes print. People paste these into a shell, so a URL from the
// input is used only if it has nothing but a scheme, a host and a port; otherwise a placeholder is used. Call
// these functions on the cluster's thread.

namespace etcdlint {

class Cluster;
struct Member;

// Returns the member's first peer URL with its host replaced.
Value peerUrlWord(const Member& member, const Value& host);
// Returns the client URL of a voter that is not known to be down.
Value voterUrlWord(const Cluster& cluster);
// Returns the commands that free space and disarm the NOSPACE alarm, in order.
Value noSpaceCommands(const Cluster& cluster);

}  // namespace etcdlint
