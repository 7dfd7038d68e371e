#pragma once

#include <string>

#include "model/cluster.h"

namespace etcdlint {

struct Instance;
struct Log;
struct NodeFiles;

struct Node : ModelRecord<Node> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override { return name; }

  const Value& addresses() const;
  const Value& address() const;
  const Value& member() const;
  Value currentRevision() const;
  Value targetRevision() const;
  Value instance() const;
  // Null if its settings show that it has none.
  Value certificate(std::string_view role) const;
  const Value& etcdPod() const;
  Value guard() const;
  // The newest of its etcd logs that shows a start; null if none does.
  const Log* lastStartLog() const;
  // Null if neither that log nor its pod's image names a version.
  Value loggedOrTaggedVersion() const;
  Value isReady() const;
  bool isChanging() const;
  bool isJoining() const;
  bool isLeaving() const;

  Value name;
  Value object;  // The Node object, or unknown.
  Value status;  // Its entry in the operator's nodeStatuses; null without one, or unknown.
  Value pod;     // Its etcd mirror pod, or null.
  const NodeFiles* files = nullptr;
  const Instance* described = nullptr;  // By a manifest, a unit or a file of settings.

 private:
  LazyValue addresses_, address_, member_, etcdPod_, refusedCertificate_;
};

// Returns true if a member or a control-plane node is joining or leaving.
bool isScaling(const Cluster& cluster);

// Joins. Each gives a node, null or unknown.
Value nodeNamed(const Cluster& cluster, std::string_view name);
// The same, where one of the two names may lack its domain.
Value nodeCalled(const Cluster& cluster, std::string_view name);
Value nodeAt(const Cluster& cluster, const Value& host);

// A node's name as it stands in NODE_<infix>_IP.
std::string variableInfix(std::string_view nodeName);
// The same as a value, which is unknown if the name was masked.
Value infixOfName(const Value& nodeName);

}  // namespace etcdlint
