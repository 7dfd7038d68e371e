#pragma once

#include <string>

#include "model/cluster.h"

// A Node is one control-plane machine, joined from its Node object, its etcd pod, the operator's status and
// its own files. Any of these may be missing. Like every record, it belongs to its cluster's thread.

namespace etcdlint {

struct Instance;
struct Log;
struct NodeFiles;

struct Node : ModelRecord<Node> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override { return name; }

  // These are defined in node_addresses.cc.
  const Value& addresses() const;
  const Value& address() const;
  Value hasAddress(const Value& host) const;
  Value isAddressObserved() const;
  const Value& advertisedPeerUrls() const;
  Value peerHost() const;
  Value clientHosts() const;
  Value localHosts() const;

  const Value& member() const;
  Value currentRevision() const;
  Value targetRevision() const;
  Value instance() const;
  // Returns its certificate with this role, or null if its settings show that it has none.
  Value certificate(std::string_view role) const;
  const Value& etcdPod() const;
  Value guard() const;
  // Returns the newest of its etcd logs that contains a start, or null.
  const Log* lastStartLog() const;
  // Returns the etcd version from that log, or else from its pod's image tag, or else null.
  Value loggedOrTaggedVersion() const;
  Value isReady() const;
  bool isChanging() const;
  bool isJoining() const;
  bool isLeaving() const;

  Value name;
  Value object;  // The Node object, or unknown.
  Value status;  // Its entry in the operator's nodeStatuses, or null, or unknown.
  Value pod;     // Its etcd mirror pod, or null.
  const NodeFiles* files = nullptr;
  const Instance* described = nullptr;  // The etcd that a manifest, a unit or a settings file describes.

 private:
  LazyValue addresses_, address_, advertisedPeerUrls_, member_, etcdPod_, refusedCertificate_;
};

// Returns true if a member or a control-plane node is joining or leaving.
bool isScaling(const Cluster& cluster);

// Each of these returns the matching node. Without a match, it returns null, or unknown if evidence is
// missing.
Value nodeNamed(const Cluster& cluster, std::string_view name);
// Also matches if one of the two names lacks its domain.
Value nodeCalled(const Cluster& cluster, std::string_view name);
Value nodeAt(const Cluster& cluster, const Value& host);

// Returns a node's name as it is written in NODE_<infix>_IP.
std::string variableInfix(std::string_view nodeName);
// Returns the same as a value, which is unknown if the name is masked.
Value infixOfName(const Value& nodeName);

}  // namespace etcdlint
