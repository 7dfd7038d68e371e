#pragma once

#include "step/simulation.h"

// Simulates --restore, which checks a backup against the cluster. Call these functions on the thread that
// owns the Overlay.
namespace etcdlint {

// Removes the input's own backups from the evidence, so that a fault in the restored backup always counts as
// introduced.
void setBackupsAside(Overlay& overlay);

void restoreBackup(Simulation& simulation);

}  // namespace etcdlint
