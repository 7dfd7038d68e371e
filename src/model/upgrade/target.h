#pragma once

#include <string>

#include "model/model_record.h"

// The upgrade that a run judges, and the versions that it leads from and to. The records belong to their
// Cluster's thread.

namespace etcdlint {

// The upgrade that the user asks about. For `check` it is empty.
struct Goal {
  bool isUpgrade = false;
  std::string version = {};      // MAJOR.MINOR, MAJOR.MINOR.PATCH, or empty for none.
  std::string etcdVersion = {};  // In the same form.
};

struct Target : ModelRecord<Target> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override { return Value::string("target"); }

  Goal goal;
};

// Returns the running version of the product (Kubernetes or OpenShift) that `version` belongs to, or unknown.
Value runningVersionLike(const Cluster& cluster, std::string_view version);

}  // namespace etcdlint
