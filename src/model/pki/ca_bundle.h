#pragma once

#include <string>
#include <vector>

#include "model/cluster.h"

namespace etcdlint {

struct CaBundle : ModelRecord<CaBundle> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override { return origin; }

  Value origin;
  std::vector<std::string> roles;
  bool isLatest = true;
  Value nodeName;      // For a file on a node; else null.
  Value certificates;  // Unknown if they were scrubbed or are damaged.
};

CaBundle& addBundleOfText(const Cluster& cluster, const Value& origin, const TextPtr& text,
                          std::vector<std::string> roles);

// The bundle under `key`; null if there is none, and unknown if the ConfigMap is.
Value addBundle(const Cluster& cluster, const Value& configMap, const std::string& key,
                std::vector<std::string> roles, bool isLatest);

Value findBundles(const Cluster& cluster);

}  // namespace etcdlint
