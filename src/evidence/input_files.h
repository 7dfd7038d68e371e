#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "source/file_index.h"
#include "value/text.h"

// Access to the input's files by path, after the walk has passed them. Each file is read once. Any thread may
// call the const methods.
namespace etcdlint {

class InputFiles {
 public:
  explicit InputFiles(const Limits& limits) : index(limits) {}

  // Remembers the file's path, and the node that the user said it came from.
  void noteFile(const SourceFile& file, const std::string& node);

  FileInfo find(const std::string& path) const { return index.find(path); }

  // These two take the name of a file that was read, and return an empty string if they have no answer.
  std::string nodeOfFile(const std::string& name) const;
  std::string pathOfFile(const std::string& name) const;

  // For these three, a file that exists but cannot be read adds a problem, and then counts as absent.
  std::optional<std::string> headAt(const std::string& path, size_t size, Problems& problems) const;
  TextPtr textAt(const std::string& path, Problems& problems) const;
  const std::vector<std::string>& namesIn(const std::string& path, Problems& problems) const;

  FileIndex index;

 private:
  template <typename Content>
  struct Cached {
    Content content;
    std::optional<ReadError> error;
  };

  void addUnreadable(const std::string& path, const ReadError& error, Problems& problems) const;

  std::map<std::string, std::string> nodeByFile_;
  mutable std::mutex mutex_;  // Guards the members below.
  mutable std::map<std::string, std::string> pathByFile_;
  mutable std::map<std::string, Cached<TextPtr>> texts_;
  mutable std::map<std::string, Cached<std::vector<std::string>>> listings_;
};

}  // namespace etcdlint
