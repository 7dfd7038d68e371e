#pragma once

#include "model/cluster.h"

// Prometheus alerts that were firing when the dump was taken. Records belong to one Cluster and its thread.
namespace etcdlint {

struct Alert : ModelRecord<Alert> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override { return entry["labels"]["alertname"]; }

  Value entry;
};

Value findAlerts(const Cluster& cluster);

}  // namespace etcdlint
