#pragma once

#include "value/value.h"

// Compares a member's identity and peer URL with those of the other members and with its node. Each function
// returns true, false, or unknown if evidence is missing. Call them on the cluster's thread.

namespace etcdlint {

struct Member;

// Returns whether `other` holds a different member with the same ID, name or peer URL.
Value isDuplicateOf(const Member& member, const Value& other);

// Returns whether the member is meant to use a different network from its node's kubelet.
Value isOnSeparateNetwork(const Member& member);

}  // namespace etcdlint
