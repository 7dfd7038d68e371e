#pragma once

#include "step/stage.h"

namespace etcdlint {

void drainNode(Stage& stage, const Value& name);
void setAddress(Stage& stage);
void installRevision(Stage& stage);

// What follows when this Node object is deleted.
void retireNode(Stage& stage, const std::string& name);

}  // namespace etcdlint
