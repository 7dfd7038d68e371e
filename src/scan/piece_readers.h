#pragma once

#include "scan/evidence_builder.h"

// The recognisers of stage 4, which add one piece of a paste to the evidence. The scan's thread calls them.
namespace etcdlint {

using PieceAdder = Outcome(const Piece& piece, const Lines& lines, EvidenceBuilder& builder);

// Any pasted form that can be turned into Kubernetes objects or other documents can use this one.
PieceAdder addPastedDocuments;
PieceAdder addPastedEtcdctl;
PieceAdder addPastedPem;
PieceAdder addPastedCertificateText;
PieceAdder addPastedVariables;
PieceAdder addPastedMasterFacts;
PieceAdder addPastedRestore;

}  // namespace etcdlint
