#pragma once

#include "model/cluster.h"

// Kubernetes events from the etcd operator's namespace. Records belong to one Cluster and its thread.
namespace etcdlint {

struct Event : ModelRecord<Event> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override { return object["message"]; }

  Value time() const;

  Value object;
};

// Returns the events that have a time, the oldest first.
Value findEvents(const Cluster& cluster);

}  // namespace etcdlint
