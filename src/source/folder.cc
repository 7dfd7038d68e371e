#include "source/folder.h"
#include "source/path.h"

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <map>
#include <set>
#include <vector>

namespace etcdlint {
namespace {

namespace fs = std::filesystem;

// Returns the file's size, or 0 for a file without one, such as a pipe.
uintmax_t sizeOnDisk(const std::string& name) {
  std::error_code error;
  const uintmax_t size = fs::file_size(name, error);
  return error ? 0 : size;
}

class DiskFile : public SourceFile {
 public:
  using SourceFile::SourceFile;

  std::string_view nextChunk() override {
    if (!stream_.is_open()) stream_.open(name, std::ios::binary);
    buffer_.resize(kChunkBytes);
    if (stream_.is_open()) stream_.read(buffer_.data(), kChunkBytes);
    if (!stream_.is_open() || stream_.bad()) throw ReadError{reasonFor(errno)};
    return {buffer_.data(), static_cast<size_t>(stream_.gcount())};
  }

  Loader keep() override {
    const uintmax_t size = sizeOnDisk(name);
    if (size <= allowance.limits().fileBytes) allowance.spendOnKeeping(size);
    return [location = name, limits = allowance.limits()] {
      return readDiskFile(location, std::nullopt, limits);
    };
  }

 private:
  std::ifstream stream_;
  std::string buffer_;
};

class FolderWalk {
 public:
  FolderWalk(const std::string& top, Visitor& visitor, Problems& problems)
      : visitor_(visitor), problems_(problems) {
    std::error_code ignored;
    realTop_ = (fs::canonical(top, ignored) / "").string();
  }

  bool walk(const std::string& name, const std::string& path) {
    Listing listing;
    bool isWhole = list(name, listing);
    const std::string prefix = name.ends_with('/') ? name : name + "/";
    for (const std::string& leaf : listing.files) {
      DiskFile file(visitor_.allowance);
      file.name = prefix + leaf;
      file.path = below(path, leaf);
      visitOrReport(file, visitor_, problems_);
    }
    for (const auto& [leaf, special] : listing.specialFiles)
      visitor_.visitSpecialFile(prefix + leaf, below(path, leaf), special);
    for (const std::string& leaf : listing.folders) {
      const std::string inner = below(path, leaf);
      if (visitor_.wantsFolder(inner) && !walk(prefix + leaf, inner)) isWhole = false;
    }
    return isWhole;
  }

 private:
  struct Listing {
    std::set<std::string> files;
    std::set<std::string> folders;
    std::map<std::string, SpecialFile> specialFiles;
  };

  static std::string below(const std::string& path, const std::string& leaf) { return path + "/" + leaf; }

  bool list(const std::string& name, Listing& listing) {
    std::error_code error;
    for (fs::directory_iterator entry(name, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
      visitor_.allowance.spendOnEntry();
      add(*entry, listing);
    }
    if (error) problems_.push_back(problemOf(name, {reasonFor(error.value())}));
    return !error;
  }

  // A link to a folder is not followed, because that folder is walked under its real name. So the walk cannot
  // loop.
  void add(const fs::directory_entry& entry, Listing& listing) const {
    std::error_code ignored;
    const bool isLink = entry.is_symlink(ignored);
    std::string leaf = entry.path().filename();
    if (isLink && !(fs::canonical(entry.path(), ignored) / "").string().starts_with(realTop_)) {
      listing.specialFiles[leaf] = SpecialFile::LinkOut;
    } else if (entry.is_regular_file(ignored)) {
      listing.files.insert(std::move(leaf));
    } else if (!entry.is_directory(ignored)) {
      listing.specialFiles[leaf] = SpecialFile::Device;
    } else if (!isLink) {
      listing.folders.insert(std::move(leaf));
    }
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
  DiskFile file(visitor.allowance);
  file.name = name;
  file.path = absolutePath(name);
  file.isGiven = true;
  visitOrReport(file, visitor, problems);
}

std::string readDiskFile(const std::string& name, std::optional<size_t> headSize, Limits limits) {
  limits.keptBytes = UINT64_MAX;
  Allowance allowance(limits);
  DiskFile file(allowance);
  file.name = name;
  if (headSize) return std::string(PeekedFile(file).peek(*headSize).substr(0, *headSize));
  const uintmax_t size = sizeOnDisk(name);
  requireSmallEnough(size, allowance.limits());
  std::string room;
  room.reserve(size);
  return file.readAll(std::move(room));
}

std::string absolutePath(const std::string& path) {
  std::error_code ignored;
  return normalPath(fs::absolute(path, ignored).string());
}

}  // namespace etcdlint
