#pragma once

#include "step/simulation.h"

namespace etcdlint {

// Takes the input's own backups out of the evidence, so that a fault of the one that is restored is always
// new.
void setBackupsAside(Overlay& overlay);

void restoreBackup(Simulation& simulation);

}  // namespace etcdlint
