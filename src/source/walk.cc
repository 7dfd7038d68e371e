#include "source/walk.h"

#include <filesystem>
#include <utility>

#include "source/archive.h"
#include "source/folder.h"

namespace etcdlint {
namespace {

class Collector : public Visitor {
 public:
  Collector(std::string top, std::function<bool(std::string_view)> wanted, Allowance& ofPath)
      : Visitor(ofPath), top_(std::move(top)), wanted_(std::move(wanted)) {}

  bool wantsFolder(std::string_view /*path*/) override { return true; }

  void visit(SourceFile& file) override {
    const std::string path = file.isGiven ? file.name.substr(file.name.rfind('/') + 1) : below(file.name);
    if (file.isGiven || wanted_(path)) files.emplace(path, file.keep()());
  }

  void visitSpecialFile(const std::string& name, const std::string& /*path*/, SpecialFile special) override {
    if (wanted_(below(name))) unread.push_back(problemOf(name, {"it is " + describe(special)}));
  }

  MemoryFiles files;
  Problems unread;

 private:
  std::string below(const std::string& name) const {
    return name.substr(std::min(name.find_first_not_of("/!", top_.size()), name.size()));
  }

  std::string top_;
  std::function<bool(std::string_view)> wanted_;
};

// A device is refused, because it may never end or may be a whole disk. Standard input is allowed, because
// the user chose it.
bool isOtherDevice(const std::string& path) {
  std::error_code ignored;
  const std::filesystem::file_status status = std::filesystem::status(path, ignored);
  return path != "-" && path != "/dev/stdin" && (is_character_file(status) || is_block_file(status));
}

}  // namespace

bool walk(const std::string& path, Visitor& visitor, Problems& problems) {
  std::error_code error;
  if (path != "-" && std::filesystem::is_directory(path, error)) return walkFolder(path, visitor, problems);
  if (!error && !isOtherDevice(path)) return walkStream(path, visitor, problems);
  problems.push_back(problemOf(path, {error ? reasonFor(error.value()) : "it is a device"}));
  return false;
}

void walk(const MemoryFiles& files, Visitor& visitor, const std::string& folder, Problems& problems) {
  for (const auto& [below, bytes] : files) {
    const std::string path = folder + below;
    if (path.ends_with('/')) {
      visitor.visitFolder("/" + path.substr(0, path.size() - 1));
      continue;
    }
    MemoryFile file(bytes, visitor.allowance);
    file.name = path;
    file.path = "/" + path;
    visitOrReport(file, visitor, problems);
  }
}

MemoryFiles readFiles(const std::string& path, const std::function<bool(std::string_view)>& wanted,
                      Problems& problems, const Limits& limits) {
  Allowance allowance(limits);
  Collector collector(path, wanted, allowance);
  try {
    walk(path, collector, problems);
  } catch (const LimitExceeded& excess) {
    problems.push_back({path, 0, 0, excess.message});
    return {};
  }
  problems.insert(problems.end(), collector.unread.begin(), collector.unread.end());
  return std::move(collector.files);
}

}  // namespace etcdlint
