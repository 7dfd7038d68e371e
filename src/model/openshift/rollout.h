#pragma once

#include "model/cluster.h"
#include "model/model_record.h"

namespace etcdlint {

// One entry of a static-pod operator's `nodeStatuses`.
struct NodeRollout : ModelRecord<NodeRollout> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override { return entry["nodeName"]; }

  Value entry;
};

// How far a static-pod operator has come in installing its latest revision.
struct Rollout : ModelRecord<Rollout> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override { return Value::string(name).at(status["nodeStatuses"].span()); }

  std::string name;
  Value status;
};

// etcd's, then kube-apiserver's.
Value findRollouts(const Cluster& cluster);

// The ConfigMaps and Secrets that etcd's revision of this number should have and does not.
Value absentObjectsOfRevision(const Cluster& cluster, const Value& number);

}  // namespace etcdlint
