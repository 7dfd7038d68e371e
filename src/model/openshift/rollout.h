#pragma once

#include "model/cluster.h"
#include "model/model_record.h"

// The progress of OpenShift's static-pod operators in installing revisions on the nodes. The records belong
// to their Cluster's thread.

namespace etcdlint {

// One entry of a static-pod operator's `nodeStatuses`.
struct NodeRollout : ModelRecord<NodeRollout> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override { return entry["nodeName"]; }

  Value entry;
};

// One static-pod operator's progress in installing its latest revision.
struct Rollout : ModelRecord<Rollout> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override { return Value::string(name).at(status["nodeStatuses"].span()); }

  std::string name;
  Value status;
};

// Returns the rollout of etcd, and then that of kube-apiserver.
Value findRollouts(const Cluster& cluster);

// Returns the ConfigMaps and Secrets that are missing from the etcd revision with this number.
Value absentObjectsOfRevision(const Cluster& cluster, const Value& number);

}  // namespace etcdlint
