#pragma once

#include "step/simulation.h"

namespace etcdlint {

void addMember(Simulation& simulation, bool asLearner);
void promoteMember(Simulation& simulation);
void removeMember(Simulation& simulation);

}  // namespace etcdlint
