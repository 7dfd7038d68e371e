#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "source/source.h"

namespace etcdlint {

struct FileInfo {
  enum class State : uint8_t {
    Unseen,  // Outside the input, behind a link that leads out of it, or in an archive that broke off.
    Absent,
    Denied,
    File,
    Folder,
  };

  bool exists() const { return state == State::File || state == State::Folder; }

  State state = State::Unseen;
  std::string name = {};  // As the user could open it.
  std::optional<int64_t> modified = {};
  std::optional<int64_t> created = {};  // Only for a file on disk.
};

// Finds the input's files by their `path`, and nothing outside the input. A folder on disk is asked when the
// need arises. Any other source is known by what its walk added here.
class FileIndex {
 public:
  explicit FileIndex(const Limits& limits) : limits_(limits) {}

  void addDiskFolder(const std::string& name);
  // Says that all below `path` has been added, so that any other file there is absent.
  void addWholeSource(std::string path, std::string namePrefix);
  // `bytes` is nothing if they were not worth keeping.
  void addFile(const SourceFile& file, std::optional<std::string> bytes);
  void addFolder(const std::string& path) { entries_.try_emplace(path); }
  void addLink(const std::string& path, const std::string& target) { entries_[path].target = target; }

  FileInfo find(const std::string& path) const;
  // The names in a folder, in order. Throws ReadError.
  std::vector<std::string> list(const std::string& path) const;
  // A file's bytes, or only its first; nothing if it is not there or they were not kept. Throws ReadError.
  std::optional<std::string> read(const std::string& path, std::optional<size_t> headSize = {}) const;

 private:
  struct Scope {
    std::string path;
    std::string namePrefix;
    std::string realPath = {};  // Of a folder on disk, with its trailing slash.

    std::string nameOf(const std::string& inner) const;
  };
  struct Entry {
    FileInfo info = {FileInfo::State::Folder};
    std::optional<std::string> bytes;
    std::optional<std::string> target;
  };

  // Null unless the path lies in a folder on disk.
  const Scope* diskScopeOf(const std::string& path) const;
  const Scope* scopeOf(const std::string& path) const;
  // Nothing if a link on the way leads out or in a circle.
  std::optional<std::string> followLinks(std::string path) const;

  Limits limits_;
  std::vector<Scope> scopes_;
  std::map<std::string, Entry> entries_;
};

}  // namespace etcdlint
