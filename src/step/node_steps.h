#pragma once

#include "step/simulation.h"

// Simulates the steps that change a node: a drain, a new address, a new revision and a deletion. Call these
// functions on the thread that owns the Simulation.
namespace etcdlint {

void drainNode(Simulation& simulation, const Value& name);
void setAddress(Simulation& simulation);
void installRevision(Simulation& simulation);

// Simulates the effects of deleting this Node object: its member stops and its etcd pods are removed.
void retireNode(Simulation& simulation, const std::string& name);

}  // namespace etcdlint
