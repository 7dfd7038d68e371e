#pragma once

#include "model/cluster.h"

// Kubelets' requests for certificates. Records belong to one Cluster and its thread.
namespace etcdlint {

struct SigningRequest : ModelRecord<SigningRequest> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override { return object["metadata"]["name"]; }

  Value object;
};

Value findSigningRequests(const Cluster& cluster);

}  // namespace etcdlint
