#pragma once

#include <functional>
#include <string>

#include "model/cluster.h"

// The API servers as clients of etcd: their endpoints, client certificates and trusted CAs. The records
// belong to their Cluster's thread.

namespace etcdlint {

// One API server's etcd settings, at one revision.
struct ApiServer : ModelRecord<ApiServer> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override { return Value::string(origin); }

  const Value& endpointList() const;
  const Value& clientCertificate() const;
  Value bundle() const;

  std::string name;
  std::string origin;
  std::string suffix;  // Such as "-17" in the names of a revision's objects, or empty.
  bool isLatest = true;
  const Collection* configMaps = nullptr;
  const Collection* secrets = nullptr;
  Value deployment;  // Null unless a Deployment gives the etcd URLs as flags.
  // These four are for a server that a node's files describe.
  Value nodeName;
  Value urls;
  std::function<Value()> makeBundle;
  std::function<Value(const Value& server)> makeCertificate;

 private:
  LazyValue endpointList_, clientCertificate_;
};

Value findApiServers(const Cluster& cluster);

// Returns the etcd URLs in an OpenShift API server's `config.yaml`, or null if it has none.
Value etcdUrlsInConfig(const Value& config);

}  // namespace etcdlint
