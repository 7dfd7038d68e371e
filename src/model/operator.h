#pragma once

#include "model/cluster.h"
#include "model/part.h"

namespace etcdlint {

// In the operator's `unsupportedConfigOverrides`.
inline constexpr std::string_view kQuorumGuardSwitch = "useUnsupportedUnsafeNonHANonProductionUnstableEtcd";

// OpenShift's etcd operator, and the parts of the platform that an upgrade waits for.
struct Operator : Part<Operator> {
  using Part::Part;
  static const RecordType& recordType();
  Value label() const override { return Value::string("operator"); }
};

// How many voters the cluster was installed with, or unknown.
Value desiredVoters(const Cluster& cluster);

}  // namespace etcdlint
