#include "scan/path_readers.h"

#include <re2/re2.h>

#include <algorithm>

#include "evidence/collected.h"
#include "read/document/decode.h"
#include "read/settings/file_names.h"
#include "scan/logs/log_files.h"
#include "scan/sniffing.h"
#include "source/decompress.h"
#include "source/path.h"

namespace etcdlint {

std::optional<Outcome> readObjectFile(FoundFile& found, EvidenceBuilder& builder) {
  if (!found.file.isGiven && !builder.isWanted(found.place)) return Outcome{Use::NotRelevant};
  StoredFile stored = builder.store(found.file, builder.isWanted(found.place, true));
  builder.evidence.objects.files.push_back({std::move(found.place), std::move(stored)});
  return Outcome{};
}

std::optional<Outcome> readEtcdctlFile(FoundFile& found, EvidenceBuilder& builder) {
  builder.evidence.objects.wholeRoots.insert(found.place.root);
  builder.state.files.index.addFile(found.file, std::nullopt);
  builder.evidence.etcdctl[found.place.command].addFile(found.place.root, builder.store(found.file, false));
  return Outcome{Use::Used, describeOutput(found.place.command, "as JSON")};
}

bool isAlertFile(const FoundFile& found) {
  return found.file.path.ends_with("/monitoring/prometheus/rules.json");
}

std::optional<Outcome> readAlertFile(FoundFile& found, EvidenceBuilder& builder) {
  builder.evidence.add(AlertFile{builder.store(found.file, true)});
  return Outcome{};
}

std::optional<Outcome> readPlacedLog(FoundFile& found, EvidenceBuilder& builder) {
  const Place& place = found.place;
  const LogOrigin origin{found.file.name, place.ns,     place.objectName,
                         place.container, builder.node, place.isPreviousLog};
  return builder.addLogs(scanLogFile(found.file, origin, builder.patterns, builder.state.workers));
}

bool isBackupFile(const FoundFile& found) { return found.isLoose && mayBeBackup(found.file); }

// A backup may turn out to be a node's own file, so its entry is written when its path has been walked.
std::optional<Outcome> readBackupFile(FoundFile& found, EvidenceBuilder& builder) {
  if (builder.evidence.backups.add(found.file, builder.problems())) return std::nullopt;
  return Outcome{Use::NotRelevant};
}

bool isTimestampFile(const FoundFile& found) { return found.leaf == "timestamp"; }

std::optional<Outcome> readTimestampFile(FoundFile& found, EvidenceBuilder& builder) {
  const TextPtr text = decodeText(found.file.name, found.file.keep()());
  std::optional<Time> latest;
  for (const std::string_view line : split(text->bytes(), '\n'))
    latest = std::max(latest, parseGoTime(trim(line)));
  builder.evidence.timestamp = std::max(builder.evidence.timestamp, latest);
  if (latest)
    builder.evidence.moments.add(std::string(parentOf(found.file.path)) + "/", {found.file.name, *latest});
  return Outcome{};
}

bool isCollectionRecord(const FoundFile& found) { return found.leaf == kCollectionFile; }

std::optional<Outcome> readCollectionRecord(FoundFile& found, EvidenceBuilder& builder) {
  const auto calls = readCollectionFile(decodeText(found.file.name, found.file.keep()()), builder.problems());
  if (!calls) return std::nullopt;
  for (const FailedCall& call : *calls) builder.evidence.add(call);
  return Outcome{Use::Used, "the record of a collection from a live cluster"};
}

bool isLooseText(const FoundFile& found) {
  return found.file.isGiven ||
         (found.isLoose && (isTextName(found.leaf) || isSosOutputOfEtcd(found.file.path)));
}

std::optional<Outcome> keepLooseText(FoundFile& found, EvidenceBuilder& builder) {
  SourceFile& file = found.file;
  builder.state.files.noteFile(file, builder.node);
  LooseContent content = keepOrStream(file, builder.node, builder.patterns, builder.state.workers);
  builder.looseFiles.push_back({file.name, file.path, file.isGiven, builder.pathNumber,
                                std::move(content.load), std::move(content.logs)});
  return std::nullopt;
}

bool isLooseDocument(const FoundFile& found) {
  return !found.isInDump && (isDocumentName(found.leaf) || isSettingsPath(found.file.path));
}

std::optional<Outcome> keepLooseDocument(FoundFile& found, EvidenceBuilder& builder) {
  SourceFile& file = found.file;
  builder.state.files.noteFile(file, builder.node);
  builder.looseFiles.push_back({file.name, file.path, false, builder.pathNumber, file.keep()});
  return std::nullopt;
}

bool isVersionFile(const FoundFile& found) { return found.leaf == "version"; }

std::optional<Outcome> readVersionFile(FoundFile& found, EvidenceBuilder& builder) {
  builder.evidence.objects.wholeRoots.insert(std::string(parentOf(found.file.path)) + "/");
  return Outcome{};
}

bool isNestedArchive(const FoundFile& found) {
  static const RE2 archiveName(R"((?i)\.(?:tar|tgz|txz|tbz2|zip|tar\.\w+)$)");
  return RE2::PartialMatch(found.leaf, archiveName);
}

std::optional<Outcome> noteNestedArchive(FoundFile& found, EvidenceBuilder& builder) {
  builder.archives[found.file.path] = found.file.name;
  return std::nullopt;
}

bool isTextByContent(const FoundFile& found) {
  constexpr size_t kHeadBytes = 8192;
  if (!found.isLoose) return false;
  try {
    const std::string_view plainName = withoutCompression(found.leaf);
    const std::string head = plainName == found.leaf
                                 ? std::string(found.file.peek(kHeadBytes).substr(0, kHeadBytes))
                                 : peekDecompressed(found.file).substr(0, kHeadBytes);
    return startsLikeEvidence(plainName, head);
  } catch (const ReadError&) {
    // Nothing suggests that this file is evidence, so it is no problem that it cannot be read.
    return false;
  }
}

}  // namespace etcdlint
