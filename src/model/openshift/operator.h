#pragma once

#include "model/cluster.h"
#include "model/model_record.h"

namespace etcdlint {

// In the operator's `unsupportedConfigOverrides`.
inline constexpr std::string_view kQuorumGuardSwitch = "useUnsupportedUnsafeNonHANonProductionUnstableEtcd";

// OpenShift's etcd operator, and the parts of the platform that an upgrade waits for.
struct Operator : ModelRecord<Operator> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override { return Value::string("operator"); }
};

// How many voters the cluster was installed with, or unknown.
Value desiredVoters(const Cluster& cluster);

}  // namespace etcdlint
