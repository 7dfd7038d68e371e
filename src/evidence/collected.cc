#include "evidence/collected.h"

#include <fmt/core.h>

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
    const Value names = failure["evidence"];
    for (const Value& name : names.items()) addMissing(call.evidence, {name.str()});
    evidence.failedCalls.push_back(call);
  }
}

}  // namespace etcdlint
