#include "evidence/collected.h"

#include <fmt/core.h>

#include "distribution/evidence_kinds.h"
#include "read/document/documents.h"

namespace etcdlint {

std::optional<std::vector<FailedCall>> readCollectionFile(const TextPtr& text, Problems& problems) {
  const Value document = readEmbedded(text, problems);
  if (document["formatVersion"].asInt() != kCollectionFormatVersion) {
    problems.push_back(
        {text->name(), 1, 1,
         fmt::format("this etcdlint reads collections of formatVersion {}", kCollectionFormatVersion)});
    return std::nullopt;
  }
  std::vector<FailedCall> calls;
  const Value failures = document["failures"];
  for (const Value& failure : failures.items()) {
    FailedCall call{failure["call"].str(), failure["reason"].str(), {}};
    // etcdlint 0.1.0 wrote only the names.
    const bool hasIds = failure.find("evidenceIds") != nullptr;
    const Value kinds = failure[hasIds ? "evidenceIds" : "evidence"];
    for (const Value& kind : kinds.items())
      addMissing(call.evidence, {hasIds ? kind.str() : idOfEvidenceNamed(kind.str())});
    calls.push_back(call);
  }
  return calls;
}

}  // namespace etcdlint
