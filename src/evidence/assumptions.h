#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "value/value.h"

namespace etcdlint {

// A pod that a step applied has its node's name under this key, and `true` under the next if it runs another
// etcd image than the pod before it.
inline constexpr std::string_view kAppliedOn = "appliedOn";
inline constexpr std::string_view kHasNewImage = "hasNewImage";
// An entry of the member list that a step added has its name under this key, also before it has started.
inline constexpr std::string_view kAddedAs = "addedAs";

struct Health {
  Value isHealthy;  // A bool that points at its evidence, or unknown.
  std::string trouble = {};
  bool isOnPurpose = false;  // A step has stopped the member, or has just added it.
};

// What the steps of `admit` take to have happened, beyond the objects that they replace. It overrides the
// evidence, and is empty in every other run.
struct Assumptions {
  // The operator's lists gain or lose a voter's host.
  struct EndpointChange {
    Value host;
    bool isAdded = false;
    int step = 0;
  };
  struct Move {
    Value address;
    Value allAddresses;
  };

  Value members;  // The member list; null while no step has changed it.
  std::map<uint64_t, Health> healthById;
  std::map<uint64_t, std::string> removedOwnersById;
  std::map<std::string, Move> movesByNode;
  std::set<std::string> deletedNodes;
  // Those that were changing when a step gave them a revision: their pods' old state is still no fault.
  std::set<std::string> changingNodes;
  std::vector<EndpointChange> endpointChanges;
  std::map<std::string, int> stepByAppliedFile;
  std::map<std::string, Entries> manifestsByTree;  // By the tree's root: pods by their files' names.
  Entries etcdMoves;                               // From one version to another.
};

}  // namespace etcdlint
