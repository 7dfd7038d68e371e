#pragma once

#include "scan/evidence_builder.h"

// Stages 2 to 4 of the scan, for one file from outside any dump's layout. The scan's thread calls it.
namespace etcdlint {

// Adds what the file holds to the evidence and to the ledger. A file that holds no evidence is a problem only
// if the user named it.
void readLooseFile(LooseFile file, EvidenceBuilder& builder);

}  // namespace etcdlint
