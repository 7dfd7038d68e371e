#include "scan/gather.h"

#include <re2/re2.h>

#include <ctime>
#include <filesystem>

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
        walker_(builder_, allowance_, options.onFile) {}

  // Calls `addInput`, which adds the paths, and returns the finished state.
  SharedState run(const std::function<void()>& addInput) {
    try {
      addInput();
      walker_.finish();
    } catch (const LimitExceeded& excess) {
      state_->ledger.refuse({current_, 0, 0, excess.message});
    }
    state_->ledger.close();
    return state_;
  }

  void addPath(const std::string& argument) {
    const auto [node, path] = nodeAndPath(argument);
    current_ = path == "-" ? "<stdin>" : path;
    std::error_code ignored;
    const bool isFolder = path != "-" && std::filesystem::is_directory(path, ignored);
    const std::string top = isFolder ? absolutePath(path) : streamPath(path) + "!";
    if (isFolder) state_->files.index.addDiskFolder(path);
    walker_.startPath(top, isFolder, node);
    if (isBackupName(leafOf(path)) && std::filesystem::is_regular_file(path, ignored)) {
      visitPlainFile(path, walker_, problems());
    } else if (!walk(path, walker_, problems())) {
      state_->evidence.objects.hasLostFiles = true;
    } else if (!isFolder) {
      state_->files.index.addWholeSource(top, current_ + "!");
    }
    walker_.finishPath();
  }

  // Without a folder's name, the files are the whole input.
  void addMemory(const MemoryFiles& files, std::string_view folder) {
    current_ = folder;
    if (folder.empty()) state_->files.index.addWholeSource("", "");
    walker_.startPath(folder.empty() ? "" : "/" + current_, false, "");
    walk(files, walker_, folder.empty() ? "" : current_ + "/", problems());
    walker_.finishPath();
  }

  Problems& problems() { return state_->ledger.problems(); }

 private:
  std::shared_ptr<ClusterState> state_;
  Allowance allowance_;
  LogPatterns patterns_;
  EvidenceBuilder builder_;
  Walker walker_;
  std::string current_;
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
