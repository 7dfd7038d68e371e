#pragma once

#include <functional>
#include <string>

#include "model/cluster.h"

namespace etcdlint {

// One API server's view of etcd, at one revision.
struct ApiServer : ModelRecord<ApiServer> {
  using ModelRecord::ModelRecord;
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
  // These four are for a server that a node's files describe.
  Value nodeName;
  Value urls;
  std::function<Value()> makeBundle;
  std::function<Value(const Value& server)> makeCertificate;

 private:
  LazyValue endpointList_, clientCertificate_;
};

Value findApiServers(const Cluster& cluster);

// The URLs in an OpenShift API server's `config.yaml`; null if it has none.
Value etcdUrlsInConfig(const Value& config);

}  // namespace etcdlint
