#pragma once

#include "model/model_record.h"

// An initial cluster is the list of members with which one node starts a new or restored cluster. Rules know
// it as a Founding. The records belong to one Cluster and its thread.
namespace etcdlint {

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

// Returns one record for each node, from restore commands, restore pods, and instances whose
// `initial-cluster-state` is `new`.
Value findInitialClusters(const Cluster& cluster);

// Returns the names of the nodes that run one of OpenShift's restore pods.
Value restoringNodes(const Cluster& cluster);

}  // namespace etcdlint
