#include "evidence/input_files.h"

#include <algorithm>

#include "read/document/decode.h"
#include "source/path.h"

namespace etcdlint {

void InputFiles::noteFile(const SourceFile& file, const std::string& node) {
  if (!node.empty()) nodeByFile_[file.name] = node;
  pathByFile_[file.name] = file.path;
}

std::string InputFiles::nodeOfFile(const std::string& name) const {
  const auto found = nodeByFile_.find(name);
  return found == nodeByFile_.end() ? "" : found->second;
}

std::string InputFiles::pathOfFile(const std::string& name) const {
  const std::lock_guard lock(mutex_);
  const auto found = pathByFile_.find(name);
  return found == pathByFile_.end() ? "" : found->second;
}

// Everything below a folder that cannot be entered is one problem.
void InputFiles::addUnreadable(const std::string& path, const ReadError& error, Problems& problems) const {
  std::string blocked = path;
  while (!blocked.empty() && find(blocked).state == FileInfo::State::Denied) blocked = parentOf(blocked);
  const Problem problem = problemOf(find(blocked).name, error);
  if (std::ranges::count(problems, problem) == 0) problems.push_back(problem);
}

std::optional<std::string> InputFiles::headAt(const std::string& path, size_t size,
                                              Problems& problems) const {
  try {
    return index.read(path, size);
  } catch (const ReadError& error) {
    addUnreadable(path, error, problems);
    return std::nullopt;
  }
}

TextPtr InputFiles::textAt(const std::string& path, Problems& problems) const {
  const std::lock_guard lock(mutex_);
  const auto [entry, isNew] = texts_.try_emplace(path);
  Cached<TextPtr>& text = entry->second;
  try {
    if (auto bytes = isNew ? index.read(path) : std::nullopt) {
      text.content = decodeText(find(path).name, std::move(*bytes));
      pathByFile_[text.content->name()] = path;
    }
  } catch (const ReadError& error) {
    text.error = error;
  }
  if (text.error) addUnreadable(path, *text.error, problems);
  return text.content;
}

const std::vector<std::string>& InputFiles::namesIn(const std::string& path, Problems& problems) const {
  const std::lock_guard lock(mutex_);
  const auto [entry, isNew] = listings_.try_emplace(path);
  Cached<std::vector<std::string>>& names = entry->second;
  try {
    if (isNew) names.content = index.list(path);
  } catch (const ReadError& error) {
    names.error = error;
  }
  if (names.error) addUnreadable(path, *names.error, problems);
  return names.content;
}

}  // namespace etcdlint
