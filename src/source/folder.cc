#include "source/folder.h"
#include "source/path.h"

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <fstream>
#include <vector>

namespace etcdlint {
namespace {

namespace fs = std::filesystem;

class DiskFile : public SourceFile {
 public:
  std::string_view nextChunk() override {
    if (!stream_.is_open()) stream_.open(name, std::ios::binary);
    buffer_.resize(kChunkBytes);
    if (stream_.is_open()) stream_.read(buffer_.data(), kChunkBytes);
    if (!stream_.is_open() || stream_.bad()) throw ReadError{reasonFor(errno)};
    return {buffer_.data(), static_cast<size_t>(stream_.gcount())};
  }

  Loader keep() override {
    return [location = name] {
      DiskFile file;
      file.name = location;
      std::error_code error;
      const uintmax_t size = fs::file_size(location, error);
      std::string room;
      if (!error && size <= kMaxFileBytes) room.reserve(size);
      return file.readAll(std::move(room));
    };
  }

 private:
  std::ifstream stream_;
  std::string buffer_;
};

void visitOrReport(DiskFile& file, Visitor& visitor, Problems& problems) {
  try {
    visitor.visit(file);
  } catch (const ReadError& error) {
    problems.push_back({file.name, 0, 0, "cannot be read: " + error.message});
  }
}

class FolderWalk {
 public:
  FolderWalk(const std::string& top, Visitor& visitor, Problems& problems)
      : visitor_(visitor), problems_(problems) {
    std::error_code ignored;
    realTop_ = (fs::canonical(top, ignored) / "").string();
  }

  bool walk(const std::string& name, const std::string& path) {
    std::vector<std::string> files;
    std::vector<std::string> folders;
    bool isWhole = list(name, files, folders);
    const std::string prefix = name.ends_with('/') ? name : name + "/";
    for (const std::string& leaf : files) {
      DiskFile file;
      file.name = prefix + leaf;
      file.path = below(path, leaf);
      visitOrReport(file, visitor_, problems_);
    }
    for (const std::string& leaf : folders) {
      const std::string inner = below(path, leaf);
      if (visitor_.wantsFolder(inner) && !walk(prefix + leaf, inner)) isWhole = false;
    }
    return isWhole;
  }

 private:
  static std::string below(const std::string& path, const std::string& leaf) { return path + "/" + leaf; }

  bool list(const std::string& name, std::vector<std::string>& files, std::vector<std::string>& folders) {
    std::error_code error;
    for (fs::directory_iterator entry(name, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
      std::error_code ignored;
      if (entry->is_symlink(ignored) && !linksToFileInside(entry->path())) continue;
      if (entry->is_directory(ignored)) folders.push_back(entry->path().filename());
      if (entry->is_regular_file(ignored)) files.push_back(entry->path().filename());
    }
    std::ranges::sort(files);
    std::ranges::sort(folders);
    if (error) problems_.push_back({name, 0, 0, "cannot be read: " + reasonFor(error.value())});
    return !error;
  }

  bool linksToFileInside(const fs::path& link) const {
    std::error_code ignored;
    const fs::path target = fs::canonical(link, ignored);
    return target.string().starts_with(realTop_) && fs::is_regular_file(target, ignored);
  }

  Visitor& visitor_;
  Problems& problems_;
  std::string realTop_;
};

}  // namespace

bool walkFolder(const std::string& top, Visitor& visitor, Problems& problems) {
  return FolderWalk(top, visitor, problems).walk(top, absolutePath(top));
}

void visitPlainFile(const std::string& name, Visitor& visitor, Problems& problems) {
  DiskFile file;
  file.name = name;
  file.path = absolutePath(name);
  file.isGiven = true;
  visitOrReport(file, visitor, problems);
}

std::string readDiskFile(const std::string& name, std::optional<size_t> headSize) {
  DiskFile file;
  file.name = name;
  return headSize ? std::string(PeekedFile(file).peek(*headSize).substr(0, *headSize)) : file.keep()();
}

std::string absolutePath(const std::string& path) {
  std::error_code ignored;
  return normalPath(fs::absolute(path, ignored).string());
}

}  // namespace etcdlint
