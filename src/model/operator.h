#pragma once

#include "model/cluster.h"
#include "model/part.h"

namespace etcdlint {

// OpenShift's etcd operator, and the parts of the platform that an upgrade waits for.
struct Operator : Part<Operator> {
  using Part::Part;
  static const RecordType& recordType();
  Value label() const override { return Value::string("operator"); }
};

// How many voters the cluster was installed with, or unknown.
Value desiredVoters(const Cluster& cluster);

}  // namespace etcdlint
