#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "source/source.h"
#include "source/walk.h"

// Describes the clusters in fixtures/, and generates their files. The generator runs on one thread.
namespace etcdlint::fixtures {

inline constexpr int kOldRevision = 3;
inline constexpr int kLatestRevision = 5;

struct NodePlan {
  std::string name;
  uint64_t memberId = 0;
  std::vector<std::string> addresses;  // etcd uses the first.
  // The address in its certificates and its member's URLs, if it has moved since they were written.
  std::string formerAddress;
  int currentRevision = kLatestRevision;
  int targetRevision = 0;
  bool isLearner = false;
  bool hasStarted = true;
  bool answers = true;
};

struct ClusterPlan {
  std::string name;
  std::vector<NodePlan> nodes;
  // A node that has left the cluster. The old revision names it instead of the last node.
  NodePlan departed;
  std::string topology = "HighlyAvailable";
  std::vector<std::string> serviceNetworks = {"172.30.0.0/16"};
};

// Returns the cluster as a must-gather, with new certificates whose keys are redacted.
MemoryFiles dumpOf(const ClusterPlan& plan);

// Returns the files that describe the cluster's health: logs, conditions and the disruption budget.
MemoryFiles stateFilesOf(const ClusterPlan& plan);

// These return copies of three nodes' files, without their private keys.
MemoryFiles kubeadmNodes();
MemoryFiles openShiftNodes();
MemoryFiles openShiftNodesAfterBadRestore();

}  // namespace etcdlint::fixtures
