#pragma once

#include "model/model_record.h"

namespace etcdlint {

// One node's idea of the members that a new or restored cluster starts with.
struct InitialCluster : ModelRecord<InitialCluster> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override { return origin; }

  Value origin;
  Value owner;
  Value name;
  Value members;
  Value peerUrls;
  Value instance;  // Null for a command.
  bool isRestore = false;
};

// From restore commands, restore pods, and instances whose `initial-cluster-state` is `new`.
Value findInitialClusters(const Cluster& cluster);

// The nodes that run one of OpenShift's restore pods, by name.
Value restoringNodes(const Cluster& cluster);

}  // namespace etcdlint
