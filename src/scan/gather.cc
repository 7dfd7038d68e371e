#include "scan/gather.h"

#include <re2/re2.h>

#include <algorithm>
#include <ctime>
#include <filesystem>

#include "base/strings.h"
#include "distribution/distribution.h"
#include "evidence/collected.h"
#include "read/document/decode.h"
#include "read/settings/file_names.h"
#include "scan/logs/log_files.h"
#include "scan/loose_files.h"
#include "scan/tree_finder.h"
#include "source/archive.h"
#include "source/folder.h"
#include "source/path.h"
#include "source/walk.h"

namespace etcdlint {
namespace {

std::string_view folderOf(std::string_view path) { return path.substr(0, path.rfind('/') + 1); }

// Version control, and the shadows that macOS adds to an archive.
bool isHidden(std::string_view leaf) {
  return leaf == ".git" || leaf.starts_with("._") || leaf == "__MACOSX";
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

class Gatherer : public Visitor {
 public:
  Gatherer(const InputPlan& inputPlan, const GatherOptions& options, Evidence& evidence)
      : Visitor(evidence.allowance),
        patterns_(inputPlan.signatures, {options.now.value_or(std::time(nullptr)), 0}),
        onFile_(options.onFile),
        evidence_(evidence) {
    wanted_.insert(wanted_.end(), inputPlan.collections.begin(), inputPlan.collections.end());
    for (const Distribution& distribution : distributions()) {
      for (const Marker& marker : distribution.markers) {
        if (marker.kind == Marker::Kind::Objects) wanted_.push_back(marker.collection());
      }
    }
  }

  // `top` is the `path` below which the input's files lie.
  void startInput(const std::string& top, bool isOnDisk, const std::string& node) {
    node_ = node;
    ++input_;
    allowance.startPath();
    earlierTimestamp_ = std::exchange(evidence_.timestamp, std::nullopt);
    firstSnapshot_ = evidence_.backups.snapshots.size();
    firstArchive_ = evidence_.backups.archives.size();
    trees_.emplace(top, isOnDisk, node, evidence_);
  }

  // An archive gives a node's files before it is known that they are.
  void finishInput() {
    trees_->finish();
    if (const auto own = evidence_.timestamp)
      evidence_.oldestTimestamp = std::min(evidence_.oldestTimestamp.value_or(*own), *own);
    evidence_.timestamp = std::max(evidence_.timestamp, earlierTimestamp_);
    const auto isOnDemand = [this](const auto& file) {
      return !file.isGiven && trees_->isOnDemand(file.path, false);
    };
    const auto settle = [&](auto& files, size_t first, const char* what) {
      files.erase(std::remove_if(files.begin() + static_cast<ptrdiff_t>(first), files.end(), isOnDemand),
                  files.end());
      for (size_t i = first; i < files.size(); ++i) evidence_.notes.push_back({files[i].name, 0, 0, what});
    };
    std::erase_if(loose_, [&](const Loose& loose) { return loose.input == input_ && isOnDemand(loose); });
    settle(evidence_.backups.snapshots, firstSnapshot_, "a snapshot");
    settle(evidence_.backups.archives, firstArchive_, "a backup's static-pod resources");
    for (auto& [path, notice] : std::exchange(specialFiles_, {})) {
      if (!trees_->isOnDemand(path, false) && !isPartOfDump(path) && !isGatheredText(path))
        evidence_.unread.push_back(std::move(notice));
    }
  }

  bool wantsFolder(std::string_view path) override {
    if (isHidden(leafOf(path)) || trees_->isOnDemand(path, true)) return false;
    const auto below = pathBelowRoot(path);
    const auto place = below ? folderPlaceOf(*below) : std::nullopt;
    // Another dump, or a node's files, may lie in any folder that a must-gather does not fill itself.
    if (!place && below && isGatheredExtra(*below)) return false;
    if (!place) {
      trees_->enterFolder(std::string(path));
      return true;
    }
    return std::ranges::any_of(patterns_.signatures(),
                               [&place](const Signature& s) { return mayHold(*place, s); }) ||
           std::ranges::any_of(wanted_, [&place](const Collection& c) { return mayHold(*place, c); });
  }

  void visit(SourceFile& file) override {
    const std::string_view leaf = leafOf(file.path);
    if (!file.isGiven && isHidden(leaf)) return;
    evidence_.isDump = evidence_.isDump || !file.isGiven;
    if (onFile_) onFile_(file.name);
    Place place = trees_->isOnDemand(file.path, false) ? Place() : placeOf(file.path);
    if (place.type != Place::Type::Unknown && !place.isGuess) noteRoot(place, file);
    switch (place.type) {
      case Place::Type::Objects:
        if (file.isGiven || isWanted(place)) storeObjects(file, std::move(place));
        break;
      case Place::Type::Etcdctl:
        evidence_.objects.trustFolders(place.root);
        evidence_.notes.push_back({file.name, 0, 0, describeOutput(place.command, "as JSON")});
        evidence_.files.addFile(file, std::nullopt);
        evidence_.addEtcdctlFile(place.command, store(file));
        break;
      case Place::Type::Alerts:
        evidence_.alertFiles.emplace_back(store(file)).parseAhead(evidence_.workers);
        break;
      case Place::Type::Log: scanPlaced(file, place); break;
      case Place::Type::Unknown: {
        PeekedFile peeked(file);
        visitUnplaced(peeked, leaf);
      }
    }
  }

  void visitFolder(const std::string& path) override {
    if (isGatheredText(path)) return;
    evidence_.files.addFolder(path);
    trees_->addOtherEntry(path);
  }

  void visitLink(const std::string& path, const std::string& target) override {
    if (!isGatheredText(path)) evidence_.files.addLink(path, target);
  }

  // A dump's file that is passed over in silence would read as an object that the cluster lacks.
  void visitSpecialFile(const std::string& name, const std::string& path, SpecialFile special) override {
    if (isHidden(leafOf(path)) || trees_->isOnDemand(path, false)) return;
    const Place place = placeOf(path);
    const bool isLog = place.type == Place::Type::Log && special != SpecialFile::LinkInArchive &&
                       patterns_.of({name, place.ns, "", place.container}) != nullptr;
    if (isLog || place.type == Place::Type::Etcdctl ||
        (place.type == Place::Type::Objects && isWanted(place, true))) {
      evidence_.problems.push_back(problemOf(name, {"it is " + describe(special)}));
      if (!isLog) evidence_.objects.distrustFolders();
    } else if (special != SpecialFile::LinkInArchive && place.type == Place::Type::Unknown) {
      specialFiles_[path] = {name, 0, 0, "is not read: it is " + describe(special)};
    }
  }

  void finish() {
    for (Loose& loose : std::exchange(loose_, {})) {
      if (!loose.isGiven && isPartOfDump(loose.path)) continue;
      if (onFile_) onFile_(loose.file.name);
      if (loose.file.load) {
        readLooseFile(loose.file, loose.isGiven, patterns_, evidence_);
      } else {
        addLogs(loose.file.name, std::move(loose.logs));
      }
    }
  }

 private:
  struct Loose {
    std::string path;
    StoredFile file;
    bool isGiven;
    int input;
    std::vector<ScannedLog> logs = {};  // Of a file that was streamed, and has no loader.
  };

  static bool isGatheredExtra(std::string_view below) {
    static const RE2 pattern(
        "(?:host_service_logs|monitoring/prometheus/"
        ".*|network_logs|nodes|static-pods|audit_logs|insights-data)");
    return RE2::FullMatch(below, pattern);
  }

  void noteNode(const SourceFile& file) {
    if (!node_.empty()) evidence_.nodeByFile[file.name] = node_;
    evidence_.pathByFile[file.name] = file.path;
  }

  StoredFile store(SourceFile& file) {
    noteNode(file);
    return {file.name, file.keep()};
  }

  void storeObjects(SourceFile& file, Place place) {
    StoredFile stored = store(file);
    if (isWanted(place, true)) stored.parseAhead(evidence_.workers);
    evidence_.objects.addFile(std::move(place), std::move(stored));
  }

  void noteRoot(const Place& place, const SourceFile& file) {
    if (!roots_.insert(place.root).second) return;
    const size_t below = std::min(file.path.size() - place.root.size(), file.name.size());
    if (!file.isGiven)
      evidence_.notes.push_back(
          {file.name.substr(0, file.name.size() - below), 0, 0, std::string(place.dumpKind)});
    std::erase_if(loose_, [this](const Loose& loose) { return !loose.isGiven && isPartOfDump(loose.path); });
  }

  std::optional<std::string_view> pathBelowRoot(std::string_view path) const {
    for (auto root = roots_.rbegin(); root != roots_.rend(); ++root) {
      if (path.starts_with(*root)) return path.substr(root->size());
    }
    return std::nullopt;
  }

  // A dump's folders hold much that is JSON or YAML and no evidence, and so do those of the other
  // images in the same must-gather. Files that someone put at its top count.
  bool isPartOfDump(std::string_view path) const {
    static const RE2 otherImage(R"(/[^/]*-sha256-[[:xdigit:]]+/)");
    const auto below = pathBelowRoot(path);
    if (!below) return !roots_.empty() && RE2::PartialMatch(path, otherImage);
    return contains(*below, "/") || below->starts_with("aggregated-discovery");
  }

  // A step of `admit` may name an object that no rule asks for by name.
  bool isWanted(const Place& place, bool byName = false) const {
    return std::ranges::any_of(wanted_, [&](const Collection& collection) {
      return collection.isFiledAs(place.group, place.ns, place.resource) &&
             (!byName || place.objectName.empty() || place.objectName.starts_with(collection.namePrefix));
    });
  }

  void visitUnplaced(PeekedFile& file, std::string_view leaf) {
    static const RE2 archiveName(R"(\.(?:tar|tgz|txz|zip|tar\.\w+)$)");
    const bool isInDump = !file.isGiven && isPartOfDump(file.path);
    const bool isGathered = !file.isGiven && isGatheredText(file.path);
    const bool isLoose = !isInDump && !isGathered;
    if (!isGathered) trees_->addFile(file);
    if (!file.isGiven && trees_->isOnDemand(file.path, false)) return;
    if (isLoose && evidence_.backups.add(file, evidence_.problems)) return;
    if (leaf == "timestamp") {
      readTimestamp(file);
    } else if (leaf == kCollectionFile) {
      readCollectionFile(decodeText(file.name, file.keep()()), evidence_);
    } else if (file.isGiven || (isLoose && (isTextName(leaf) || isSosOutputOfEtcd(file.path)))) {
      noteNode(file);
      LooseContent content = keepOrStream(file, node_, patterns_, evidence_.workers);
      loose_.push_back(
          {file.path, {file.name, std::move(content.load)}, file.isGiven, input_, std::move(content.logs)});
    } else if ((isDocumentName(leaf) || isSettingsPath(file.path)) && !isInDump) {
      loose_.push_back({file.path, store(file), false, input_});
    } else if (leaf == "version") {
      evidence_.objects.trustFolders(std::string(folderOf(file.path)));
    } else if (RE2::PartialMatch(leaf, archiveName)) {
      evidence_.nestedArchives.push_back(file.name);
      evidence_.notes.push_back({file.name, 0, 0, "an archive inside the input, which is not opened", false});
    }
  }

  void readTimestamp(SourceFile& file) {
    const TextPtr text = decodeText(file.name, file.keep()());
    for (const std::string_view line : split(text->bytes(), '\n')) {
      evidence_.timestamp = std::max(evidence_.timestamp, parseGoTime(trim(line)));
    }
  }

  // An archive can give these before any file that shows the dump's root.
  static bool isGatheredText(std::string_view path) {
    static const RE2 pattern(
        "-sha256-[[:xdigit:]]+/|/(?:host_service_logs|network_logs|audit_logs|static-pods|config/node/"
        "logs)/");
    return RE2::PartialMatch(path, pattern);
  }

  void scanPlaced(SourceFile& file, const Place& place) {
    addLogs(file.name,
            scanLogFile(file,
                        {file.name, place.ns, place.objectName, place.container, node_, place.isPreviousLog},
                        patterns_, evidence_.workers));
  }

  void addLogs(const std::string& name, std::vector<ScannedLog> logs) {
    if (!logs.empty()) evidence_.notes.push_back({name, 0, 0, "a log"});
    std::ranges::move(logs, std::back_inserter(evidence_.logs));
  }

  std::vector<Collection> wanted_ = collections::all();
  LogPatterns patterns_;
  std::function<void(const std::string&)> onFile_;
  Evidence& evidence_;
  std::set<std::string> roots_;
  std::vector<Loose> loose_;
  // These are of the input path that is being walked.
  int input_ = 0;
  std::string node_;
  std::optional<TreeFinder> trees_;
  std::map<std::string, Problem> specialFiles_;  // By path.
  std::optional<Time> earlierTimestamp_;
  size_t firstSnapshot_ = 0;
  size_t firstArchive_ = 0;
};

void gatherPath(const std::string& path, const std::string& node, Gatherer& gatherer, Evidence& evidence) {
  std::error_code ignored;
  const bool isFolder = path != "-" && std::filesystem::is_directory(path, ignored);
  const std::string top = isFolder ? absolutePath(path) : streamPath(path) + "!";
  if (isFolder) evidence.files.addDiskFolder(path);
  gatherer.startInput(top, isFolder, node);
  if (isBackupName(leafOf(path)) && std::filesystem::is_regular_file(path, ignored)) {
    visitPlainFile(path, gatherer, evidence.problems);
  } else if (!walk(path, gatherer, evidence.problems)) {
    evidence.objects.distrustFolders();
  } else if (!isFolder) {
    evidence.files.addWholeSource(top, (path == "-" ? "<stdin>" : path) + "!");
  }
  gatherer.finishInput();
}

}  // namespace

std::pair<std::string, std::string> nodeAndPath(const std::string& argument) {
  static const RE2 pattern(R"((?s)([\w.-]+)=(.+))");
  std::error_code ignored;
  std::string node;
  std::string path;
  if (!std::filesystem::exists(argument, ignored) && RE2::FullMatch(argument, pattern, &node, &path))
    return {node, path};
  return {"", argument};
}

void gather(const std::vector<std::string>& paths, const InputPlan& inputPlan, const GatherOptions& options,
            Evidence& evidence) {
  Gatherer gatherer(inputPlan, options, evidence);
  std::string current;
  try {
    for (const std::string& argument : paths) {
      const auto [node, path] = nodeAndPath(argument);
      current = path == "-" ? "<stdin>" : path;
      gatherPath(path, node, gatherer, evidence);
    }
    if (options.live != nullptr) {
      current = kLiveFolder;
      gatherer.startInput("/" + current, false, "");
      walk(*options.live, gatherer, current + "/", evidence.problems);
      gatherer.finishInput();
    }
    gatherer.finish();
  } catch (const LimitExceeded& excess) {
    evidence.excess = Problem{current, 0, 0, excess.message};
  }
}

void gather(const MemoryFiles& files, const InputPlan& inputPlan, Evidence& evidence) {
  Gatherer gatherer(inputPlan, {}, evidence);
  evidence.files.addWholeSource("", "");
  try {
    gatherer.startInput("", false, "");
    walk(files, gatherer, "", evidence.problems);
    gatherer.finishInput();
    gatherer.finish();
  } catch (const LimitExceeded& excess) {
    evidence.excess = Problem{"", 0, 0, excess.message};
  }
}

}  // namespace etcdlint
