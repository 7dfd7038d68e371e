#pragma once

#include <string>

#include "model/model_record.h"

namespace etcdlint {

// What a run is asked about, beyond the cluster as it is. `check` asks nothing.
struct Goal {
  bool isUpgrade = false;
  std::string version = {};  // MAJOR.MINOR or MAJOR.MINOR.PATCH; empty for none, like the next.
  std::string etcdVersion = {};
};

struct Target : ModelRecord<Target> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override { return Value::string("target"); }

  Goal goal;
};

// The version that the cluster runs of the product which has such a `version`; or unknown.
Value runningVersionLike(const Cluster& cluster, std::string_view version);

}  // namespace etcdlint
