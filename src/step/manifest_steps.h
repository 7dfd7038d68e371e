#pragma once

#include "step/simulation.h"

namespace etcdlint {

// Whether the object is etcd's static pod or kube-apiserver's.
bool isStaticPod(const Value& object);

// Puts it in the place of every copy of its node's pod. `givenNode` may be null.
void applyStaticPod(Simulation& simulation, const Value& pod, const Value& givenNode);

// The mirror pod that the kubelet would make of the manifest, where `before` is the present one.
Value mirrorOf(const Value& manifest, const Value& before);

}  // namespace etcdlint
