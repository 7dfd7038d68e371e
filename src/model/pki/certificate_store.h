#pragma once

#include <string>
#include <vector>

#include "model/cluster.h"

// A certificate store is an OpenShift Secret that holds every node's certificate files. Its keys can be
// checked even if its values were redacted. The records belong to one Cluster and its thread.
namespace etcdlint {

struct CertificateStore : ModelRecord<CertificateStore> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override { return secret["metadata"]["name"]; }

  Value secret;
  Value revision;
  std::vector<std::string> prefixes;  // Each node needs PREFIX + NAME + ".crt" and ".key".
};

// Returns the current stores, and their copies in the revisions in use.
Value findCertificateStores(const Cluster& cluster);

}  // namespace etcdlint
