#pragma once

#include "step/simulation.h"

// Simulates applying the static pod manifest of etcd or kube-apiserver. Call these functions on the thread
// that owns the Simulation.
namespace etcdlint {

// Returns whether the object is the static pod of etcd or kube-apiserver.
bool isStaticPod(const Value& object);

// Replaces every copy of the node's pod with `pod`. If `givenNode` is null, the node is inferred from the
// pod.
void applyStaticPod(Simulation& simulation, const Value& pod, const Value& givenNode);

// Returns the mirror pod that the kubelet would create for the manifest. `before` is the current mirror pod.
Value mirrorOf(const Value& manifest, const Value& before);

}  // namespace etcdlint
