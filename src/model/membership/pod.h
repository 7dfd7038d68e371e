#pragma once

#include "model/cluster.h"
#include "model/model_record.h"

namespace etcdlint {

// How an etcd pod or a guard is doing.
struct Pod : ModelRecord<Pod> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override { return object["metadata"]["name"]; }

  Value isReady() const;
  Value isCrashLooping() const;
  Value trouble() const;

  Value object;
};

// The record for a Pod object. Null and unknown pass through.
Value addPod(const Cluster& cluster, const Value& object);

// The numbers in a Pod object's `revision` label and in the path of its `resource-dir`; null without one.
Value revisionOfPod(const Value& object);
Value mountedRevisionOf(const Value& object);

}  // namespace etcdlint
