#include "source/file_index.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <set>

#include "source/folder.h"
#include "source/path.h"

namespace etcdlint {
namespace {

constexpr int kMaxLinksInARow = 16;

FileInfo findOnDisk(const std::string& name, const std::string& realTop) {
  using State = FileInfo::State;
  std::error_code error;
  const std::string real = std::filesystem::weakly_canonical(name, error).string() + "/";
  if (error) return {error == std::errc::permission_denied ? State::Denied : State::Unseen, name};
  if (!real.starts_with(realTop)) return {State::Unseen, name};
  struct statx status{};
  if (statx(AT_FDCWD, name.c_str(), 0, STATX_BASIC_STATS | STATX_BTIME, &status) != 0) {
    if (errno == EACCES) return {State::Denied, name};
    // In a copy of a node, a link may dangle only because its target was not copied.
    for (std::filesystem::path step = name; step.has_relative_path(); step = step.parent_path()) {
      if (std::filesystem::exists(step, error)) break;
      if (std::filesystem::is_symlink(step, error)) return {State::Unseen, name};
    }
    return {State::Absent, name};
  }
  const State state = S_ISDIR(status.stx_mode)   ? State::Folder
                      : S_ISREG(status.stx_mode) ? State::File
                                                 : State::Unseen;
  const bool hasBirth = (status.stx_mask & STATX_BTIME) != 0;
  return {state, name, status.stx_mtime.tv_sec, (hasBirth ? status.stx_btime : status.stx_ctime).tv_sec};
}

}  // namespace

std::string FileIndex::Scope::nameOf(const std::string& inner) const {
  return namePrefix + inner.substr(std::min(path.size() + 1, inner.size()));
}

void FileIndex::addDiskFolder(const std::string& name) {
  std::error_code ignored;
  scopes_.push_back({absolutePath(name), name.ends_with('/') ? name : name + "/",
                     (std::filesystem::canonical(name, ignored) / "").string()});
}

void FileIndex::addWholeSource(std::string path, std::string namePrefix) {
  scopes_.push_back({std::move(path), std::move(namePrefix)});
}

void FileIndex::addFile(const SourceFile& file, std::optional<std::string> bytes) {
  file.allowance.spendOnKeeping(bytes ? bytes->size() : 0);
  entries_[normalPath(file.path)] = {{FileInfo::State::File, file.name, file.modified}, std::move(bytes), {}};
}

const FileIndex::Scope* FileIndex::scopeOf(const std::string& path) const {
  const Scope* innermost = nullptr;
  for (const Scope& scope : scopes_) {
    if (isWithin(path, scope.path) && (innermost == nullptr || scope.path.size() > innermost->path.size()))
      innermost = &scope;
  }
  return innermost;
}

const FileIndex::Scope* FileIndex::diskScopeOf(const std::string& path) const {
  const Scope* scope = scopeOf(path);
  return scope != nullptr && !scope->realPath.empty() ? scope : nullptr;
}

std::optional<std::string> FileIndex::followLinks(std::string path) const {
  int followed = 0;
  for (size_t end = 0; end != std::string::npos;) {
    end = path.find('/', end + 1);
    const auto step = entries_.find(path.substr(0, end));
    if (step == entries_.end() || !step->second.target) continue;
    if (step->second.target->empty() || ++followed > kMaxLinksInARow) return std::nullopt;
    path.replace(0, end, *step->second.target);
    end = 0;
  }
  return path;
}

FileInfo FileIndex::find(const std::string& path) const {
  if (const Scope* disk = diskScopeOf(path)) return findOnDisk(disk->nameOf(path), disk->realPath);
  const auto real = followLinks(path);
  if (!real) return {};
  const Scope* scope = scopeOf(path);
  const auto entry = entries_.find(*real);
  if (entry != entries_.end() && entry->second.info.state == FileInfo::State::File) {
    const FileInfo& info = entry->second.info;
    if (scope != nullptr) return {info.state, scope->nameOf(path), info.modified};
    // A file that the user named directly has its real times on disk.
    const FileInfo onDisk = findOnDisk(info.name, "/");
    return onDisk.exists() ? onDisk : info;
  }
  if (scope == nullptr) return {};
  const auto inner = entries_.lower_bound(*real + "/");
  const bool isFolder = entry != entries_.end() || (inner != entries_.end() && isWithin(inner->first, *real));
  return {isFolder ? FileInfo::State::Folder : FileInfo::State::Absent, scope->nameOf(path)};
}

std::vector<std::string> FileIndex::list(const std::string& path) const {
  const FileInfo folder = find(path);
  if (folder.state != FileInfo::State::Folder) return {};
  std::set<std::string> names;
  if (diskScopeOf(path) != nullptr) {
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder.name, error), end; !error && entry != end;
         entry.increment(error))
      names.insert(entry->path().filename());
    if (error) throw ReadError{reasonFor(error.value())};
    return {names.begin(), names.end()};
  }
  const std::string prefix = *followLinks(path) + "/";
  for (auto entry = entries_.lower_bound(prefix); entry != entries_.end() && entry->first.starts_with(prefix);
       ++entry)
    names.insert(entry->first.substr(prefix.size(), entry->first.find('/', prefix.size()) - prefix.size()));
  return {names.begin(), names.end()};
}

std::optional<std::string> FileIndex::read(const std::string& path, std::optional<size_t> headSize) const {
  const FileInfo file = find(path);
  if (file.state == FileInfo::State::Denied) throw ReadError{reasonFor(EACCES)};
  if (file.state != FileInfo::State::File) return std::nullopt;
  if (diskScopeOf(path) != nullptr) return readDiskFile(file.name, headSize, limits_);
  return entries_.at(*followLinks(path)).bytes;
}

}  // namespace etcdlint
