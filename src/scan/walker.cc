#include "scan/walker.h"

#include <algorithm>

#include "scan/logs/rotated_logs.h"
#include "scan/loose_files.h"
#include "source/path.h"

namespace etcdlint {
namespace {

// Returns true for version control's folder, and for the metadata files that macOS adds to an archive.
bool isHidden(std::string_view leaf) {
  return leaf == ".git" || leaf.starts_with("._") || leaf == "__MACOSX";
}

// A command that failed in the newest dump must not be answered from an older one, when the cluster was
// healthy.
void preferNewestDump(Evidence& evidence) {
  std::optional<Time> newest;
  for (const auto& [command, outputs] : evidence.etcdctl)
    newest = std::max(newest, outputs.newestMoment(evidence.moments));
  for (auto& [command, outputs] : evidence.etcdctl)
    outputs.dropFilesBefore(newest.value_or(Time()), evidence.moments);
  for (ObjectFiles::File& file : evidence.objects.files)
    file.moment = evidence.moments.timeOf(file.place.root);
  std::ranges::stable_sort(evidence.objects.files, std::greater(), &ObjectFiles::File::moment);
}

bool mayHold(const FolderPlace& place, const Signature& signature) {
  return (place.ns.empty() || signature.coversNamespace(place.ns)) &&
         (place.group.empty() || place.resource == "pods");
}

bool mayHold(const FolderPlace& place, const Collection& collection) {
  if (place.holdsLogs || (!place.ns.empty() && collection.isClusterScoped)) return false;
  const std::string& ns = place.ns.empty() ? collection.ns : place.ns;
  if (!place.resource.empty()) return collection.isFiledAs(place.group, ns, place.resource);
  return (collection.ns.empty() || collection.ns == ns) &&
         (place.group.empty() || place.group == collection.group);
}

}  // namespace

void Walker::record(const std::string& name, Outcome outcome) {
  builder_.state.ledger.record({name, 0, 0, outcome.use, std::move(outcome.what)});
}

template <typename File, typename Test>
void Walker::dropFrom(std::vector<File>& files, size_t first, Use use, Test isDropped) {
  const auto dropped =
      std::stable_partition(files.begin() + static_cast<ptrdiff_t>(first), files.end(),
                            [&isDropped](const File& file) { return file.isGiven || !isDropped(file); });
  for (auto file = dropped; file != files.end(); ++file) record(file->name, {use});
  files.erase(dropped, files.end());
}

void Walker::startPath(const std::string& top, bool isOnDisk, const std::string& node) {
  Evidence& evidence = builder_.evidence;
  builder_.node = node;
  ++builder_.pathNumber;
  earlierTimestamp_ = std::exchange(evidence.timestamp, std::nullopt);
  firstSnapshot_ = evidence.backups.snapshots.size();
  firstArchive_ = evidence.backups.archives.size();
  trees_.emplace(top, isOnDisk, node, builder_.state);
}

// An archive delivers a node's files before it is known that they are a node's, so some are dropped only
// here.
ArchivesByPath Walker::finishPath() {
  Evidence& evidence = builder_.evidence;
  trees_->finish();
  if (const auto own = evidence.timestamp)
    evidence.oldestTimestamp = std::min(evidence.oldestTimestamp.value_or(*own), *own);
  evidence.timestamp = std::max(evidence.timestamp, earlierTimestamp_);

  const auto isInTree = [this](const auto& file) { return trees_->isOnDemand(file.path, false); };
  dropFrom(builder_.looseFiles, 0, Use::Used,
           [&](const LooseFile& file) { return file.pathNumber == builder_.pathNumber && isInTree(file); });
  const auto settle = [&](auto& files, size_t first, const char* what) {
    dropFrom(files, first, Use::Used, isInTree);
    for (size_t i = first; i < files.size(); ++i) record(files[i].name, {Use::Used, what});
  };
  settle(evidence.backups.snapshots, firstSnapshot_, "a snapshot");
  settle(evidence.backups.archives, firstArchive_, "a backup's static-pod resources");
  for (auto& [path, entry] : std::exchange(specialFilesByPath_, {})) {
    if (!trees_->isOnDemand(path, false) && !roots_.isPartOfDump(path) && !isGatheredText(path))
      builder_.state.ledger.record(std::move(entry));
  }
  ArchivesByPath archives;
  for (const auto& [path, name] : std::exchange(builder_.archives, {})) {
    if (roots_.pathBelowRoot(path) || roots_.isPartOfDump(path) || isGatheredText(path)) {
      record(name, {Use::UnopenedArchive, "an archive inside a dump, which is not opened"});
    } else if (!trees_->isOnDemand(path, false)) {
      archives[path] = name;
    }
  }
  return archives;
}

void Walker::finish() {
  dropFrom(builder_.looseFiles, 0, Use::NotRelevant,
           [this](const LooseFile& file) { return roots_.isPartOfDump(file.path); });
  for (LooseFile& file : std::exchange(builder_.looseFiles, {})) {
    if (onFile_) onFile_(file.name);
    readLooseFile(std::move(file), builder_);
  }
  builder_.evidence.logs = joinRotatedLogs(std::move(builder_.evidence.logs));
  preferNewestDump(builder_.evidence);
}

bool Walker::wantsFolder(std::string_view path) {
  const bool isHiddenFolder = isHidden(leafOf(path));
  // A node tree's entry accounts for the folders whose files are read on demand.
  if (!isHiddenFolder && trees_->isOnDemand(path, true)) return false;
  const bool isWanted = !isHiddenFolder && mayHoldEvidence(path);
  if (!isWanted) record(std::string(path) + "/", {Use::NotRelevant});
  return isWanted;
}

bool Walker::mayHoldEvidence(std::string_view folder) {
  const auto below = roots_.pathBelowRoot(folder);
  if (const auto place = below ? folderPlaceOf(*below) : std::nullopt) {
    const auto isMeant = [&place](const auto& wanted) { return mayHold(*place, wanted); };
    return std::ranges::any_of(builder_.patterns.signatures(), isMeant) ||
           std::ranges::any_of(builder_.wanted, isMeant);
  }
  // Another dump, or a node's files, may lie in any folder that a must-gather does not fill itself.
  if (below && isGatheredExtra(*below)) return false;
  trees_->enterFolder(std::string(folder));
  return true;
}

void Walker::visit(SourceFile& file) {
  const std::string_view leaf = leafOf(file.path);
  if (!file.isGiven && isHidden(leaf)) {
    record(file.name, {Use::NotRelevant});
    return;
  }
  builder_.evidence.isDump = builder_.evidence.isDump || !file.isGiven;
  if (onFile_) onFile_(file.name);
  PeekedFile peeked(file);
  FoundFile found{peeked, leaf, trees_->isOnDemand(file.path, false) ? Place() : placeOf(file.path)};
  if (found.place.type != Place::Type::Unknown && !found.place.isGuess) noteRoot(found.place, file);
  if (auto outcome = recognise(found)) record(file.name, std::move(*outcome));
}

std::optional<Outcome> Walker::recognise(FoundFile& found) {
  PeekedFile& file = found.file;
  if (found.place.type == Place::Type::Unknown) {
    const bool isGathered = !file.isGiven && isGatheredText(file.path);
    found.isInDump = !file.isGiven && roots_.isPartOfDump(file.path);
    found.isLoose = !found.isInDump && !isGathered;
    if (!isGathered) trees_->addFile(file);
    if (!file.isGiven && trees_->isOnDemand(file.path, false)) return std::nullopt;
  }
  for (const ByPath& row : builder_.byPath) {
    if (row.matches(found)) return row.read(found, builder_);
  }
  return Outcome{Use::NotRelevant};
}

void Walker::noteRoot(const Place& place, const SourceFile& file) {
  if (!roots_.add(place.root)) return;
  const size_t below = std::min(file.path.size() - place.root.size(), file.name.size());
  if (!file.isGiven)
    record(file.name.substr(0, file.name.size() - below), {Use::Used, std::string(place.dumpKind)});
  dropFrom(builder_.looseFiles, 0, Use::NotRelevant,
           [this](const LooseFile& loose) { return roots_.isPartOfDump(loose.path); });
}

void Walker::visitFolder(const std::string& path) {
  if (isGatheredText(path)) return;
  builder_.state.files.index.addFolder(path);
  trees_->addOtherEntry(path);
}

void Walker::visitLink(const std::string& path, const std::string& target) {
  if (!isGatheredText(path)) builder_.state.files.index.addLink(path, target);
}

// If one of a dump's files were ignored in silence, the cluster would seem to lack its objects.
void Walker::visitSpecialFile(const std::string& name, const std::string& path, SpecialFile special) {
  if (isHidden(leafOf(path)) || trees_->isOnDemand(path, false)) return;
  const Place place = placeOf(path);
  const bool isLog = place.type == Place::Type::Log && special != SpecialFile::LinkInArchive &&
                     builder_.patterns.of({name, place.ns, "", place.container}) != nullptr;
  if (isLog || place.type == Place::Type::Etcdctl ||
      (place.type == Place::Type::Objects && builder_.isWanted(place, true))) {
    builder_.problems().push_back(problemOf(name, {"it is " + describe(special)}));
    if (!isLog) builder_.evidence.objects.hasLostFiles = true;
  } else if (special != SpecialFile::LinkInArchive && place.type == Place::Type::Unknown) {
    specialFilesByPath_[path] = {name, 0, 0, Use::SpecialFile, "is not read: it is " + describe(special)};
  }
}

}  // namespace etcdlint
