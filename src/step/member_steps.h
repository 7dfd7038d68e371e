#pragma once

#include "step/stage.h"

namespace etcdlint {

void addMember(Stage& stage, bool asLearner);
void promoteMember(Stage& stage);
void removeMember(Stage& stage);

}  // namespace etcdlint
