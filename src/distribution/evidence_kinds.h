#pragma once

#include <string>
#include <vector>

#include "distribution/distribution.h"

// The names of missing evidence and the ways to collect it, from data/evidence/kinds.yaml. Any thread may
// call these functions.
namespace etcdlint {

// Returns true if the id is declared.
bool isEvidenceKind(std::string_view id);

// Returns what reports call the evidence. An id that is not declared is returned as it is.
std::string nameOfEvidence(std::string_view id);

// Returns the names of these kinds, in alphabetical order.
std::vector<std::string> namesOfEvidence(const Missing& ids);

// Returns the id that has this name, for collections that store only names.
std::string idOfEvidenceNamed(std::string_view name);

// Returns the kind of evidence that holds the same facts on this distribution.
std::string evidenceOn(const Distribution& distribution, std::string_view id);

// Returns a command or an instruction that gets the evidence, or an empty string if there is none.
std::string howToCollect(const Distribution& distribution, std::string_view id);

// Returns true if the id stands for one subject that is known to exist. A rule cannot pass without it.
bool isMissingSubject(std::string_view id);

}  // namespace etcdlint
