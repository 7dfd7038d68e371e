#pragma once

#include <string>

#include "step/simulation.h"

// Knowledge about objects that the rules do not have: which operator owns them, and which changes affect etcd
// in ways that are not simulated. Call these functions on the thread that owns the Simulation.
namespace etcdlint {

// Returns a name for messages, such as "ConfigMap etcd-pod in openshift-etcd".
std::string titleOf(const Value& object);

// Adds a notice at `span` if an operator would undo a change of the object.
void noteOwner(Simulation& simulation, const Cluster& cluster, const Value& object, const Span& span);

// Throws SyntaxError if this object, which no rule reads, may still change etcd or its machines.
void refuseIfItMayMatter(const Value& object);

// Throws SyntaxError if a changed setting would make an operator do something that is not simulated. `before`
// may be null.
void refuseUnjudgedChanges(const Value& before, const Value& after);

}  // namespace etcdlint
