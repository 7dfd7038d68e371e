#pragma once

#include <string>

#include "step/simulation.h"

namespace etcdlint {

// What is known of objects beyond the rules: who owns them, and which changes reach etcd unseen.

// "ConfigMap etcd-pod in openshift-etcd"
std::string titleOf(const Value& object);

// Adds a notice at `span` if an operator would undo a change of the object.
void noteOwner(Simulation& simulation, const Cluster& cluster, const Value& object, const Span& span);

// For an object that no rule reads. Throws SyntaxError if it may change etcd or its machines all the same.
void refuseIfItMayMatter(const Value& object);

// Throws SyntaxError for a setting that an operator would act on in a way that the model does not follow.
// `before` may be null.
void refuseUnjudgedChanges(const Value& before, const Value& after);

}  // namespace etcdlint
