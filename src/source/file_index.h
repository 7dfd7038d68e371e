#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "source/source.h"

// An index that finds the input's files by path after the walk. It is not synchronised: one thread fills it,
// and after that any thread may call its const methods.
namespace etcdlint {

struct FileInfo {
  enum class State : uint8_t {
    Unseen,  // Unknown: outside the input, behind a link that leaves it, or in a truncated archive.
    Absent,
    Denied,
    File,
    Folder,
  };

  bool exists() const { return state == State::File || state == State::Folder; }

  State state = State::Unseen;
  std::string name = {};  // The path as the user would open it.
  std::optional<int64_t> modified = {};
  std::optional<int64_t> created = {};  // Set only for a file on disk.
};

// Finds the input's files by their `path`, and never a file outside the input. A folder on disk is read on
// demand. For any other source, the index knows only what the walk added to it.
class FileIndex {
 public:
  explicit FileIndex(const Limits& limits) : limits_(limits) {}

  void addDiskFolder(const std::string& name);
  // Records that every file below `path` has been added, so that any other file there is absent.
  void addWholeSource(std::string path, std::string namePrefix);
  // Adds a file. `bytes` is nullopt if its content does not need to be kept.
  void addFile(const SourceFile& file, std::optional<std::string> bytes);
  void addFolder(const std::string& path) { entries_.try_emplace(path); }
  void addLink(const std::string& path, const std::string& target) { entries_[path].target = target; }

  FileInfo find(const std::string& path) const;
  // Returns the sorted names in a folder. Throws ReadError.
  std::vector<std::string> list(const std::string& path) const;
  // Returns a file's content, or nullopt if the file is absent or its content was not kept. With `headSize`,
  // only that many bytes are read from a file on disk. Throws ReadError.
  std::optional<std::string> read(const std::string& path, std::optional<size_t> headSize = {}) const;

 private:
  struct Scope {
    std::string path;
    std::string namePrefix;
    std::string realPath = {};  // Set for a folder on disk. It ends with a slash.

    std::string nameOf(const std::string& inner) const;
  };
  struct Entry {
    FileInfo info = {FileInfo::State::Folder};
    std::optional<std::string> bytes;
    std::optional<std::string> target;
  };

  // Returns the folder on disk that contains the path, or null if there is none.
  const Scope* diskScopeOf(const std::string& path) const;
  const Scope* scopeOf(const std::string& path) const;
  // Resolves the links in a path. Returns nullopt if a link leaves the input or forms a loop.
  std::optional<std::string> followLinks(std::string path) const;

  Limits limits_;
  std::vector<Scope> scopes_;
  std::map<std::string, Entry> entries_;
};

}  // namespace etcdlint
