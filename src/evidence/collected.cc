#include "evidence/collected.h"

#include <fmt/core.h>

#include "distribution/evidence_kinds.h"
#include "evidence/evidence.h"
#include "read/document/documents.h"

namespace etcdlint {

void readCollectionFile(const TextPtr& text, Evidence& evidence) {
  const Value document = readEmbedded(text, evidence.problems);
  if (document["formatVersion"].asInt() != kCollectionFormatVersion) {
    evidence.problems.push_back(
        {text->name(), 1, 1,
         fmt::format("this etcdlint reads collections of formatVersion {}", kCollectionFormatVersion)});
    return;
  }
  evidence.notes.push_back({text->name(), 0, 0, "the record of a collection from a live cluster"});
  const Value failures = document["failures"];
  for (const Value& failure : failures.items()) {
    FailedCall call{failure["call"].str(), failure["reason"].str(), {}};
    // etcdlint 0.1.0 wrote only the names.
    const bool hasIds = failure.find("evidenceIds") != nullptr;
    const Value kinds = failure[hasIds ? "evidenceIds" : "evidence"];
    for (const Value& kind : kinds.items())
      addMissing(call.evidence, {hasIds ? kind.str() : idOfEvidenceNamed(kind.str())});
    evidence.failedCalls.push_back(call);
  }
}

}  // namespace etcdlint
