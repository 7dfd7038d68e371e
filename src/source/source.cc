#include "source/source.h"

#include <fmt/core.h>

#include <cerrno>
#include <filesystem>
#include <memory>
#include <utility>

#include "source/archive.h"
#include "source/folder.h"

namespace etcdlint {
namespace {

class MemoryFile : public SourceFile {
 public:
  explicit MemoryFile(std::string_view bytes) : rest_(bytes) {}
  std::string_view nextChunk() override { return std::exchange(rest_, {}); }

 private:
  std::string_view rest_;
};

class Collector : public Visitor {
 public:
  Collector(std::string top, std::function<bool(std::string_view)> wanted)
      : top_(std::move(top)), wanted_(std::move(wanted)) {}

  bool wantsFolder(std::string_view /*path*/) override { return true; }

  void visit(SourceFile& file) override {
    const size_t start =
        file.isGiven ? file.name.rfind('/') + 1 : file.name.find_first_not_of("/!", top_.size());
    const std::string path = file.name.substr(start);
    if (file.isGiven || wanted_(path)) files.emplace(path, file.keep()());
  }

  MemoryFiles files;

 private:
  std::string top_;
  std::function<bool(std::string_view)> wanted_;
};

}  // namespace

std::string reasonFor(int code) {
  return std::generic_category().message(code) + (code == EACCES ? "; run etcdlint with sudo" : "");
}

PeekedFile::PeekedFile(SourceFile& file) : file_(file) {
  name = file.name;
  path = file.path;
  isGiven = file.isGiven;
  modified = file.modified;
}

std::string_view PeekedFile::peek(size_t size) {
  while (!isAtEnd_ && head_.size() < size) {
    const std::string_view chunk = file_.nextChunk();
    head_ += chunk;
    isAtEnd_ = chunk.empty();
  }
  return head_;
}

std::string_view PeekedFile::nextChunk() {
  if (!std::exchange(isReplayed_, true) && !head_.empty()) return head_;
  return isAtEnd_ ? std::string_view() : file_.nextChunk();
}

std::string SourceFile::readAll(std::string head) {
  std::string bytes = std::move(head);
  for (std::string_view chunk = nextChunk(); !chunk.empty(); chunk = nextChunk()) {
    if (bytes.size() + chunk.size() > kMaxFileBytes) {
      throw ReadError{fmt::format("it is larger than the limit of {} MiB", kMaxFileBytes >> 20U)};
    }
    bytes += chunk;
  }
  return bytes;
}

Loader SourceFile::keep() {
  return [bytes = std::make_shared<std::string>(readAll())] { return std::move(*bytes); };
}

bool walk(const std::string& path, Visitor& visitor, Problems& problems) {
  std::error_code error;
  if (path != "-" && std::filesystem::is_directory(path, error)) return walkFolder(path, visitor, problems);
  if (!error) return walkStream(path, visitor, problems);
  problems.push_back({path, 0, 0, "cannot be read: " + reasonFor(error.value())});
  return false;
}

void walk(const MemoryFiles& files, Visitor& visitor, const std::string& folder) {
  for (const auto& [below, bytes] : files) {
    const std::string path = folder + below;
    if (path.ends_with('/')) {
      visitor.visitFolder("/" + path.substr(0, path.size() - 1));
      continue;
    }
    MemoryFile file(bytes);
    file.name = path;
    file.path = "/" + path;
    visitor.visit(file);
  }
}

MemoryFiles readFiles(const std::string& path, const std::function<bool(std::string_view)>& wanted,
                      Problems& problems) {
  Collector collector(path, wanted);
  walk(path, collector, problems);
  return std::move(collector.files);
}

}  // namespace etcdlint
