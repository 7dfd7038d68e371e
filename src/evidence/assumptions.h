#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "value/value.h"

// What the steps of `admit` assume to have happened, besides the objects that they replace. Assumptions
// override the evidence, and are empty in every other run. They belong to one Overlay and its thread.
namespace etcdlint {

struct Health {
  Value isHealthy;  // A bool that points at its evidence, or unknown.
  std::string trouble = {};
  bool isOnPurpose = false;  // A step has stopped the member, or has just added it.
};

struct Assumptions {
  // The operator's endpoint lists gain or lose a voter's host.
  struct EndpointChange {
    Value host;
    bool isAdded = false;
    int step = 0;
  };

  struct Move {
    Value address;
    Value allAddresses;
  };

  // An etcd pod that a step applied. Every edited copy of a pod keeps its span, so the span identifies it.
  struct AppliedPod {
    Span span = {};
    Value node = {};
    bool hasNewImage = false;
  };

  // Returns the entry for this pod, or an empty entry if no step applied it.
  AppliedPod appliedPod(const Value& pod) const {
    for (const AppliedPod& applied : appliedPods) {
      if (applied.span.text == pod.span().text && applied.span.begin == pod.span().begin) return applied;
    }
    return {};
  }

  Value members;  // The member list, or null while no step has changed it.
  std::map<uint64_t, Health> healthById;
  std::map<uint64_t, Value> addedNamesById;  // A member has no name of its own until it has started.
  std::map<uint64_t, std::string> removedOwnersById;
  std::map<std::string, Move> movesByNode;
  std::set<std::string> deletedNodes;
  // Nodes that were already changing when a step gave them a revision. Their pods' old state is still no
  // fault.
  std::set<std::string> changingNodes;
  std::vector<EndpointChange> endpointChanges;
  std::vector<AppliedPod> appliedPods;
  std::map<std::string, int> stepByAppliedFile;
  std::map<std::string, Entries> manifestsByTree;  // For each tree's root, the pods by their file names.
  Entries etcdMoves;                               // Each goes from one version to another.
};

}  // namespace etcdlint
