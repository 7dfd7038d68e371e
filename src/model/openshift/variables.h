#pragma once

#include <string>

#include "model/cluster.h"
#include "read/shell/shell_trace.h"

// The environment variables that OpenShift's operator writes into etcd's pods and restore scripts. They give
// every node's name and address. The records belong to their Cluster's thread.

namespace etcdlint {

// The three NODE_<infix>_* variables of one node. Each is null if it is not set.
struct NodeVariables : ModelRecord<NodeVariables> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override;

  Value node() const;

  Value infix;
  Value name;
  Value ip;
  Value urlHost;
};

// The variables that the operator wrote into one pod, template or script.
struct Variables : ModelRecord<Variables> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override { return origin; }

  // Returns the variables that the node with this name would read, or null if there are none.
  Value of(std::string_view nodeName) const;
  // Returns the variable's value, or null if it is not set.
  Value valueOf(const std::string& name) const;

  Value origin;  // Such as "revision 13"; points at the list of variables.
  bool isLatest = false;
  Value holder;  // The node's name, if this copy is a file on one node. Otherwise null.
  shell::Environment environment;
  Value nodes;
};

// Returns the variables of the pod's etcd container, or else of the first container that has node variables.
// The result is unknown if `pod` is unknown.
Value variablesOfPod(const Cluster& cluster, const Value& pod, const std::string& origin, bool isLatest,
                     const Value& nodeName = {});

// Returns the variables that a file of `export NAME="value"` lines sets.
Value variablesOfScript(const Cluster& cluster, const Value& script, const std::string& origin,
                        const Value& nodeName = {});

}  // namespace etcdlint
