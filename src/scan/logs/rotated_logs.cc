#include "scan/logs/rotated_logs.h"

#include <re2/re2.h>

#include <algorithm>
#include <map>
#include <tuple>

#include <set>
#include <utility>
#include "base/strings.h"

namespace etcdlint {
namespace {

// Returns the part of a file's path that the kubelet, logrotate and etcd keep when they rotate it.
std::string nameBeforeRotation(std::string file) {
  static const RE2 ofContainer(R"(/(?:rotated/)?(?:current|\d+)\.log[^/]*$)");
  static const RE2 suffix(R"((?:-\d{4}-\d\d-\d\dT[\d.-]+)?\.log(?:[.-][\d.-]*\d)?(?:\.\w{2,3})?$)");
  const bool isInFolderOfContainer = contains(file, "pods/") && RE2::Replace(&file, ofContainer, "/");
  if (!isInFolderOfContainer) RE2::Replace(&file, suffix, ".log");
  return file;
}

// The sections of one file are separate logs.
bool areSeparateFiles(const std::vector<ScannedLog*>& parts) {
  std::set<std::string_view> files;
  for (const ScannedLog* part : parts) files.insert(part->origin.file);
  return files.size() == parts.size();
}

}  // namespace

std::vector<ScannedLog> joinRotatedLogs(std::vector<ScannedLog> logs) {
  std::map<std::tuple<std::string, std::string, std::string, std::string, bool>, std::vector<ScannedLog*>>
      sets;
  for (ScannedLog& log : logs) {
    const LogOrigin& origin = log.origin;
    sets[{nameBeforeRotation(origin.file), origin.pod, origin.container, origin.host, origin.isPrevious}]
        .push_back(&log);
  }
  for (auto& [key, parts] : sets) {
    // A rotated file's path is longer than the current one's, which decides between equal times.
    std::ranges::stable_sort(parts, {}, [](const ScannedLog* log) {
      return std::pair(log->summary.end, -std::ssize(log->origin.file));
    });
    if (parts.size() == 1 || !areSeparateFiles(parts)) continue;
    std::vector<LogSummary> summaries;
    for (ScannedLog* part : parts) summaries.push_back(std::exchange(part->summary, {}));
    parts.back()->summary = joinSummaries(std::move(summaries));
  }
  std::erase_if(logs, [](const ScannedLog& log) { return log.summary.firstLineNumber == 0; });
  return logs;
}

}  // namespace etcdlint
