#pragma once

#include <string>

#include "model/cluster.h"

namespace etcdlint {

// One API server's view of etcd, at one revision.
struct ApiServer : Part<ApiServer> {
  using Part::Part;
  static const RecordType& recordType();
  Value label() const override { return Value::string(origin); }

  const Value& endpointList() const;
  const Value& clientCertificate() const;
  Value bundle() const;

  std::string name;
  std::string origin;
  std::string suffix;  // "-17" in the names of a revision's objects; else empty.
  bool isLatest = true;
  const Collection* configMaps = nullptr;
  const Collection* secrets = nullptr;
  Value deployment;  // For a server whose etcd URLs are flags; else null.

 private:
  LazyValue endpointList_, clientCertificate_;
};

Value findApiServers(const Cluster& cluster);

}  // namespace etcdlint
