#pragma once

#include "step/simulation.h"

namespace etcdlint {

void drainNode(Simulation& simulation, const Value& name);
void setAddress(Simulation& simulation);
void installRevision(Simulation& simulation);

// What follows when this Node object is deleted.
void retireNode(Simulation& simulation, const std::string& name);

}  // namespace etcdlint
