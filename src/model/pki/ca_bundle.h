#pragma once

#include <string>
#include <vector>

#include "model/cluster.h"

// A CA bundle is a set of trusted CAs, from a ConfigMap or from a file on a node.
// The records belong to one Cluster and its thread.
namespace etcdlint {

struct CaBundle : ModelRecord<CaBundle> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override { return origin; }

  Value origin;
  std::vector<std::string> roles;
  bool isLatest = true;
  Value nodeName;      // The node that has the bundle as a file; otherwise null.
  Value certificates;  // Unknown if they were scrubbed or are damaged.
};

// Adds a bundle of the PEM certificates in `text`. A damaged certificate is reported as a problem.
CaBundle& addBundleOfText(const Cluster& cluster, const Value& origin, const TextPtr& text,
                          std::vector<std::string> roles);

// Adds the bundle under `key`. Returns null if there is no such key, and unknown if the ConfigMap is unknown.
Value addBundle(const Cluster& cluster, const Value& configMap, const std::string& key,
                std::vector<std::string> roles, bool isLatest);

// Returns the bundles that etcd's members trust.
Value findBundles(const Cluster& cluster);

}  // namespace etcdlint
