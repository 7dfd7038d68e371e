#pragma once

#include "step/simulation.h"

// Simulates the steps that change etcd's membership. Each takes its argument from the Simulation, and must be
// called on the thread that owns it.
namespace etcdlint {

void addMember(Simulation& simulation, bool asLearner);
void promoteMember(Simulation& simulation);
void removeMember(Simulation& simulation);

}  // namespace etcdlint
