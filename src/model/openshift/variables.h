#pragma once

#include <string>

#include "model/cluster.h"
#include "read/shell/shell_trace.h"

namespace etcdlint {

// The three NODE_<infix>_* variables of one node. Each is null if it is not there.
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

  // The variables that the node of this name would read; null if there are none.
  Value of(std::string_view nodeName) const;
  // Null if the variable is not set.
  Value valueOf(const std::string& name) const;

  Value origin;  // Such as "revision 13"; points at the list of variables.
  bool isLatest = false;
  Value holder;  // For a copy that only this node would use; else null.
  shell::Environment environment;
  Value nodes;
};

// The variables of the pod's etcd container, or of the first that has any for a node. Unknown if `pod` is.
Value variablesOfPod(const Cluster& cluster, const Value& pod, const std::string& origin, bool isLatest,
                     const Value& nodeName = {});

// The variables that a file of `export NAME="value"` lines sets.
Value variablesOfScript(const Cluster& cluster, const Value& script, const std::string& origin,
                        const Value& nodeName = {});

}  // namespace etcdlint
