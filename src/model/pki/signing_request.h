#pragma once

#include "model/cluster.h"

// CertificateSigningRequests, with which kubelets ask for their certificates.
// The records belong to one Cluster and its thread.
namespace etcdlint {

struct SigningRequest : ModelRecord<SigningRequest> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override { return object["metadata"]["name"]; }

  Value object;
};

// Returns the requests that have a creation time.
Value findSigningRequests(const Cluster& cluster);

}  // namespace etcdlint
