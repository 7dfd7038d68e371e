#pragma once

#include <span>
#include <string>
#include <vector>

#include <map>
#include "evidence/cluster_state.h"
#include "scan/logs/log_collector.h"
#include "scan/recognizer.h"

// The state of one scan, through which recognisers add to the evidence. It belongs to the scan's thread.
namespace etcdlint {

inline constexpr const char* kDocumentOfNoUse = "YAML or JSON, but no object or etcdctl output";

// A file from outside any dump's layout, which is read after the walk.
struct LooseFile {
  std::string name;
  std::string path;
  bool isGiven = false;
  int pathNumber = 0;
  Loader load;
  std::vector<ScannedLog> logs = {};  // If it was streamed, the logs in it. `load` returns the other lines.
};

using ArchivesByPath = std::map<std::string, std::string>;  // Each with its name.

struct EvidenceBuilder {
  // `collections` are those that the rules ask for. The references must outlive the builder.
  EvidenceBuilder(ClusterState& filled, std::span<const Recognizer> table,
                  std::vector<Collection> collections, LogPatterns& logPatterns);

  Problems& problems() const { return state.ledger.problems(); }

  // Returns whether the model or a rule could ask for the objects at this place. Without `byName`, every
  // object of a wanted kind counts, because a step of `admit` may name any of them.
  bool isWanted(const Place& place, bool byName = false) const;

  // Keeps the file to be parsed later. With `parsesAhead`, another thread starts on it.
  StoredFile store(SourceFile& file, bool parsesAhead) const;

  Outcome addLogs(std::vector<ScannedLog> logs) const;

  // Offers the document to stage 3.
  Outcome addDocument(const Value& document, std::string_view hint);

  ClusterState& state;
  Evidence& evidence;
  LogPatterns& patterns;
  const std::vector<ByPath> byPath;
  const std::vector<ByContent> byContent;
  const std::vector<ByDocument> byDocument;
  const std::vector<ByPiece> byPiece;
  std::vector<Collection> wanted;
  std::vector<LooseFile> looseFiles;

  // These describe the input path that is being walked.
  ArchivesByPath archives;
  int pathNumber = 0;
  std::string node;
};

}  // namespace etcdlint
