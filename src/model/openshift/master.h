#pragma once

#include "model/model_record.h"

namespace etcdlint {

struct Master : ModelRecord<Master> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override { return name; }

  Value name;
  Value config;
  Values facts;  // What commands showed of this master; see readMasterFacts.
};

// Whether the cluster's data is in etcd's v3 store, pointing at what shows it; unknown if nothing does.
Value isMigrated(const Cluster& cluster);

}  // namespace etcdlint
