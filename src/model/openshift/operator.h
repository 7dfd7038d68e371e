#pragma once

#include "model/cluster.h"
#include "model/model_record.h"

// OpenShift's etcd operator, and the parts of the platform that an upgrade waits for. The records belong to
// their Cluster's thread.

namespace etcdlint {

// The key in the operator's `unsupportedConfigOverrides` that turns off its quorum guard.
inline constexpr std::string_view kQuorumGuardSwitch = "useUnsupportedUnsafeNonHANonProductionUnstableEtcd";

struct Operator : ModelRecord<Operator> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override { return Value::string("operator"); }
};

// Returns the number of voters that the cluster was installed with, or unknown.
Value desiredVoters(const Cluster& cluster);

}  // namespace etcdlint
