#pragma once

#include <string>
#include <vector>

#include "model/cluster.h"

namespace etcdlint {

// A Secret that holds every node's certificate files. Its key names survive redaction.
struct CertificateStore : ModelRecord<CertificateStore> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override { return secret["metadata"]["name"]; }

  Value secret;
  Value revision;
  std::vector<std::string> prefixes;  // Of the files that it should hold for each node.
};

Value findCertificateStores(const Cluster& cluster);

}  // namespace etcdlint
