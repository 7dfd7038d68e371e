#pragma once

#include "model/cluster.h"
#include "model/model_record.h"

// A Pod gives the state of an etcd pod or a guard pod: whether it is ready and, if not, why. Like every
// record, it belongs to its cluster's thread.

namespace etcdlint {

struct Pod : ModelRecord<Pod> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override { return object["metadata"]["name"]; }

  Value isReady() const;
  Value isCrashLooping() const;
  Value trouble() const;

  Value object;
};

// Returns a new record for a Pod object. Null and unknown are returned unchanged.
Value addPod(const Cluster& cluster, const Value& object);

// Returns the number in a Pod object's `revision` label, or null.
Value revisionOfPod(const Value& object);
// Returns the revision number in the path of its `resource-dir` volume, or null.
Value mountedRevisionOf(const Value& object);

}  // namespace etcdlint
