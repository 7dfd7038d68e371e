#include "scan/gather.h"

#include <re2/re2.h>

#include <ctime>
#include <filesystem>

#include "distribution/distribution.h"
#include "scan/nested_archives.h"
#include "scan/recognizers.h"
#include "scan/walker.h"
#include "source/archive.h"
#include "source/folder.h"
#include "source/path.h"

namespace etcdlint {
namespace {

class Scan {
 public:
  Scan(const InputPlan& inputPlan, const GatherOptions& options)
      : state_(std::make_shared<ClusterState>(options.limits, options.jobs)),
        allowance_(options.limits),
        patterns_(inputPlan.signatures, {options.now.value_or(std::time(nullptr)), 0}),
        builder_(*state_, recognizers(), inputPlan.collections, patterns_),
        walker_(builder_, allowance_, options.onFile) {
    state_->declaredDistribution = findDistributionById(options.distribution);
    if (!options.distribution.empty() && state_->declaredDistribution == nullptr)
      state_->ledger.refuse({"", 0, 0, unknownDistributionText(options.distribution)});
  }

  // Calls `addInput`, which adds the paths, and returns the finished state.
  SharedState run(const std::function<void()>& addInput) {
    try {
      addInput();
      walker_.finish();
      reportUnusedPaths();
    } catch (const LimitExceeded& excess) {
      state_->ledger.refuse({current_, 0, 0, excess.message});
    }
    state_->ledger.close();
    return state_;
  }

  void addPath(const std::string& argument) {
    std::string node;
    std::string path;
    std::tie(node, path) = nodeAndPath(argument);
    current_ = path == "-" ? "<stdin>" : path;
    std::error_code ignored;
    const bool isFolder = path != "-" && std::filesystem::is_directory(path, ignored);
    const std::string top = isFolder ? absolutePath(path) : streamPath(path) + "!";
    if (isFolder) state_->files.index.addDiskFolder(path);
    ++pathCount_;
    const size_t treesBefore = state_->evidence.trees.size();
    allowance_.startPath();
    walker_.startPath(top, isFolder, node);
    if (isBackupName(leafOf(path)) && std::filesystem::is_regular_file(path, ignored)) {
      visitPlainFile(path, walker_, problems());
    } else if (!walk(path, walker_, problems())) {
      state_->evidence.objects.hasLostFiles = true;
    } else if (!isFolder) {
      state_->files.index.addWholeSource(top, current_ + "!");
    }
    const ArchivesByPath nested = walker_.finishPath();
    if (!isFolder && (path == "-" || !std::filesystem::is_regular_file(path, ignored))) {
      reportUnopened(nested, "a pipe");
    } else {
      openNested(nested, node,
                 [&path](Visitor& finder, Problems& repeated) { walk(path, finder, repeated); });
    }
    if (state_->evidence.trees.size() == treesBefore) namesWithoutTree_.push_back(current_);
  }

  // Without a folder's name, the files are the whole input.
  void addMemory(const MemoryFiles& files, std::string_view folder) {
    current_ = folder;
    if (folder.empty()) state_->files.index.addWholeSource("", "");
    const std::string prefix = folder.empty() ? "" : current_ + "/";
    allowance_.startPath();
    walker_.startPath(folder.empty() ? "" : "/" + current_, false, "");
    walk(files, walker_, prefix, problems());
    openNested(walker_.finishPath(), "",
               [&](Visitor& finder, Problems& repeated) { walk(files, finder, prefix, repeated); });
  }

  Problems& problems() { return state_->ledger.problems(); }

 private:
  // With a single path, the run says that nothing could be judged, and how to collect evidence.
  void reportUnusedPaths() {
    if (pathCount_ < 2) return;
    for (const std::string& name : namesWithoutTree_) {
      if (!state_->ledger.accountsFor(name))
        problems().push_back({name, 0, 0, "holds no file that etcdlint can use"});
    }
  }

  // The archives share the allowance of the path that holds them.
  void openNested(const ArchivesByPath& archives, const std::string& node,
                  const std::function<void(Visitor&, Problems&)>& walkAgain) {
    if (archives.empty()) return;
    std::set<std::string> paths;
    for (const auto& [path, name] : archives) paths.insert(path);
    Allowance ofSecondWalk(allowance_.limits());
    NestedArchiveFinder finder(std::move(paths), ofSecondWalk,
                               [&](SourceFile& file) { openArchive(file, node); });
    Problems repeated;  // The first walk has reported these.
    walkAgain(finder, repeated);
  }

  void openArchive(SourceFile& file, const std::string& node) {
    walker_.startPath(file.path + "!", false, node);
    std::optional<Problem> fault;
    try {
      if (const auto reason = walkNested(file, walker_, problems()))
        fault = Problem{file.name, 0, 0, *reason};
    } catch (const ReadError& error) {
      fault = problemOf(file.name, error);
    }
    if (fault) {
      problems().push_back(*fault);
      state_->evidence.objects.hasLostFiles = true;
    } else {
      state_->files.index.addWholeSource(file.path + "!", file.name + "!");
    }
    reportUnopened(walker_.finishPath(), "an archive that is itself inside the input");
  }

  void reportUnopened(const ArchivesByPath& archives, const std::string& holder) {
    for (const auto& [path, name] : archives)
      problems().push_back({name, 0, 0, "is not opened, because it is in " + holder + "; give it by itself"});
  }

  std::shared_ptr<ClusterState> state_;
  Allowance allowance_;
  LogPatterns patterns_;
  EvidenceBuilder builder_;
  Walker walker_;
  std::string current_;
  int pathCount_ = 0;
  std::vector<std::string> namesWithoutTree_;  // A node's files are read later, so the ledger lacks them.
};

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

SharedState gather(const std::vector<std::string>& paths, const InputPlan& inputPlan,
                   const GatherOptions& options) {
  Scan scan(inputPlan, options);
  const Capture* live = options.live;
  if (live != nullptr && live->files.empty())
    scan.problems().push_back(
        {"", 0, 0, "the live cluster could not be read: " + join(live->failures, "; ")});
  return scan.run([&] {
    for (const std::string& path : paths) scan.addPath(path);
    if (live != nullptr) scan.addMemory(live->files, kLiveFolder);
  });
}

SharedState gather(const MemoryFiles& files, const InputPlan& inputPlan) {
  Scan scan(inputPlan, {});
  return scan.run([&] { scan.addMemory(files, ""); });
}

}  // namespace etcdlint
