#pragma once

#include "model/model_record.h"

// The masters of OpenShift 3, and the state of their migration from etcd's v2 store to its v3 store. The
// records belong to their Cluster's thread.

namespace etcdlint {

struct Master : ModelRecord<Master> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override { return name; }

  Value name;
  Value config;
  Values facts;  // The command output about this master; see readMasterFacts.
};

// Returns whether the cluster's data is in etcd's v3 store. The result points at its evidence, and is unknown
// if there is none.
Value isMigrated(const Cluster& cluster);

}  // namespace etcdlint
