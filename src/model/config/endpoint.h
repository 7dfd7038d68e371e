#pragma once

#include <string>

#include "model/cluster.h"

// The lists of URLs that send clients to etcd, with each entry joined to its member and its node. The records
// belong to their Cluster's thread.

namespace etcdlint {

struct EndpointList : ModelRecord<EndpointList> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override { return name; }

  Value name;        // Points at the list.
  std::string kind;  // "configmap", "variable" or "apiserver".
  std::string origin;
  bool isLatest = true;
  Value endpoints;
};

struct Endpoint : ModelRecord<Endpoint> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override { return url; }

  const Value& member() const;
  Value node() const;
  bool isLoopback() const;
  std::string keyKind() const;
  Value keyMember() const;

  const EndpointList* list = nullptr;
  Value url;
  Value writtenHost;
  Value host;
  Value key;  // Null unless the list is the ConfigMap.

 private:
  LazyValue member_;
};

// Adds a list to the cluster and returns it. `urls` is a list of URLs, or unknown.
Value addEndpointList(const Cluster& cluster, std::string_view name, std::string_view kind,
                      const std::string& origin, bool isLatest, const Value& urls);

// Returns whether the operator builds its lists from the nodes instead of the members.
bool areEndpointsNodeBased(const Cluster& cluster);

Value findEndpointConfigMap(const Cluster& cluster);
Value findEndpointLists(const Cluster& cluster);

}  // namespace etcdlint
