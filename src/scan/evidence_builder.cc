#include "scan/evidence_builder.h"

#include <algorithm>
#include <iterator>

#include "distribution/distribution.h"

namespace etcdlint {

EvidenceBuilder::EvidenceBuilder(ClusterState& filled, std::span<const Recognizer> table,
                                 std::vector<Collection> collections, LogPatterns& logPatterns)
    : state(filled),
      evidence(filled.evidence),
      patterns(logPatterns),
      byPath(rowsOf<ByPath>(table)),
      byContent(rowsOf<ByContent>(table)),
      byDocument(rowsOf<ByDocument>(table)),
      byPiece(rowsOf<ByPiece>(table)),
      wanted(collections::all()) {
  std::ranges::move(collections, std::back_inserter(wanted));
  for (const Distribution& distribution : distributions()) {
    for (const Marker& marker : distribution.markers) {
      if (marker.kind == Marker::Kind::Objects) wanted.push_back(marker.collection());
    }
  }
}

bool EvidenceBuilder::isWanted(const Place& place, bool byName) const {
  return std::ranges::any_of(wanted, [&](const Collection& collection) {
    return collection.isFiledAs(place.group, place.ns, place.resource) &&
           (!byName || place.objectName.empty() || place.objectName.starts_with(collection.namePrefix));
  });
}

StoredFile EvidenceBuilder::store(SourceFile& file, bool parsesAhead) const {
  state.files.noteFile(file, node);
  return {file.name, file.keep(), parsesAhead ? &state.workers : nullptr};
}

Outcome EvidenceBuilder::addLogs(std::vector<ScannedLog> logs) const {
  if (logs.empty()) return {Use::NotRelevant};
  std::ranges::move(logs, std::back_inserter(evidence.logs));
  return {Use::Used, "a log"};
}

Outcome EvidenceBuilder::addDocument(const Value& document, std::string_view hint) {
  for (const ByDocument& row : byDocument) {
    if (row.matches(document, hint)) return row.read(document, *this);
  }
  return {Use::NotRelevant, kDocumentOfNoUse};
}

}  // namespace etcdlint
