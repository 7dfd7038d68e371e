#pragma once

#include "model/config/instance.h"

// Relates an instance to the other members: whether it has joined them, and at which URLs they reach each
// other. These functions report only what the input proves, so no result is unknown or partial. Call them
// only from the thread that owns the Cluster.
namespace etcdlint {

struct Node;

// Returns true if the node's data directory has a `member` folder.
bool hasDataOn(const Node& node);

// Returns true if the node's member has joined a cluster, after which etcd ignores `initial-cluster`.
bool hasJoined(const Node& node);

// These compute the Instance fields of the same names.
Value hasPeers(const Instance& instance);
Value otherMembersOf(const Instance& instance);
Value otherPeerUrlsOf(const Instance& instance);
Value ownPeerUrlsOf(const Instance& instance);
Value listensDirectly(const Instance& instance);

}  // namespace etcdlint
