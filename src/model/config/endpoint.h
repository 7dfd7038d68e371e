#pragma once

#include <string>

#include "model/cluster.h"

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
  Value key;  // In the ConfigMap; else null.

 private:
  LazyValue member_;
};

// `urls` is a list of URLs, or unknown.
Value addEndpointList(const Cluster& cluster, std::string_view name, std::string_view kind,
                      const std::string& origin, bool isLatest, const Value& urls);

// The operator builds its lists from nodes, not members.
bool areEndpointsNodeBased(const Cluster& cluster);

Value findEndpointConfigMap(const Cluster& cluster);
Value findEndpointLists(const Cluster& cluster);

}  // namespace etcdlint
