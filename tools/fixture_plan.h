#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "source/source.h"
#include "source/walk.h"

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
  // The old revision names this departed node in place of the last one.
  NodePlan departed;
  std::string topology = "HighlyAvailable";
  std::vector<std::string> serviceNetworks = {"172.30.0.0/16"};
};

// The cluster as a must-gather, with fresh certificates and their keys redacted.
MemoryFiles dumpOf(const ClusterPlan& plan);

// The part of it that says how things are going: logs, conditions and the disruption budget.
MemoryFiles stateFilesOf(const ClusterPlan& plan);

// Copies of three nodes' files, without their keys.
MemoryFiles kubeadmNodes();
MemoryFiles openShiftNodes();
MemoryFiles openShiftNodesAfterBadRestore();

}  // namespace etcdlint::fixtures
