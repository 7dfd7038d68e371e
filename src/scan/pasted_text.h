#pragma once

#include "scan/evidence_builder.h"

// Stage 4 of the scan: a text that may mix prose, commands, their output and logs. The scan's thread calls
// it.
namespace etcdlint {

// Adds each piece to the evidence and to the ledger. Returns false if no piece was used.
bool readPastedText(const TextPtr& text, EvidenceBuilder& builder);

}  // namespace etcdlint
