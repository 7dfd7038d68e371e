#pragma once

#include <string>

#include "model/cluster.h"

namespace etcdlint {

struct Node : Part<Node> {
  using Part::Part;
  static const RecordType& recordType();
  Value label() const override { return name; }

  const Value& addresses() const;
  const Value& address() const;
  const Value& member() const;
  Value currentRevision() const;
  Value targetRevision() const;
  Value instance() const;
  Value certificate(std::string_view role) const;
  bool isJoining() const;
  bool isLeaving() const;

  Value name;
  Value object;  // The Node object, or unknown.
  Value status;  // Its entry in the operator's nodeStatuses; null without one, or unknown.
  Value pod;     // Its etcd mirror pod, or null.

 private:
  LazyValue addresses_, address_, member_;
};

// The nodes that a Node object, the operator's status or an etcd pod shows to be in the control plane.
Value findNodes(const Cluster& cluster);

// Joins. Each gives a node, null or unknown.
Value nodeNamed(const Cluster& cluster, std::string_view name);
Value nodeAt(const Cluster& cluster, const Value& host);

// A node's name as it stands in NODE_<infix>_IP.
std::string variableInfix(std::string_view nodeName);
// The same as a value, which is unknown if the name was masked.
Value infixOfName(const Value& nodeName);

}  // namespace etcdlint
