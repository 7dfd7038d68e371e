#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "etcdlint/limits.h"
#include "etcdlint/report.h"

// Loads rules, and checks a cluster against them. Nothing here prints, exits, writes a file or starts a
// program, and bad input is a Problem, never an exception. Threads may share a RuleSet and run checks at the
// same time.
namespace etcdlint {

struct RuleOptions {
  bool withBuiltIns = true;
  std::vector<std::string> folders;  // Each a folder of rule files, or one such file.
  // Ids or globs. With no `select`, every rule is selected.
  std::vector<std::string> select;
  std::vector<std::string> ignore;
  std::vector<std::string> require;  // A skip of one of these makes the report incomplete.
  // Files in the forms that docs/configuration.md describes; empty for none. The lists above add to the
  // configuration's, except that `select` replaces its whole selection.
  std::string config = {};
  std::string baseline = {};
};

struct LoadedRules;

// Cheap to copy, and safe to use from several threads at once.
class RuleSet {
 public:
  // A rule that cannot be loaded is left out, and named in `problems()` and in every report.
  // `problems` are the caller's own, to be reported with those.
  static RuleSet load(const RuleOptions& options = {}, const Problems& problems = {});

  const Problems& problems() const;
  // Returns the type errors in rules of formatVersion 1. Those rules are loaded and run all the same.
  const std::vector<Notice>& notices() const;
  const LoadedRules& loaded() const { return *loaded_; }

 private:
  RuleSet() = default;

  std::shared_ptr<const LoadedRules> loaded_;
};

// What was read from a live cluster; live.h makes one.
struct Capture {
  std::map<std::string, std::string>
      files;                          // By path, laid out as in a must-gather. None if nothing was read.
  int64_t time = 0;                   // Seconds from the Unix epoch.
  std::vector<std::string> failures;  // Each call that failed, with the reason.
};

struct Input {
  // Files, folders, archives or "-", which together describe one cluster. "NODE=PATH" names the node
  // that a path came from.
  std::vector<std::string> paths;
  // Seconds from the Unix epoch. The default is a dump's capture time, and the present for bare files.
  std::optional<int64_t> now;
  // Told the name of each file as the walk comes to it.
  std::function<void(const std::string&)> onFile = {};
  std::shared_ptr<const Capture> capture = {};  // Of the same cluster as the paths.
  Limits limits = {};
  int jobs = 1;  // The threads that read it; 0 for one on each core. The report does not depend on it.
  // `check` shows it the report before it frees what it has read. A program that ends there saves that time.
  std::function<void(const Report&)> onReport = {};
  // The id of a distribution in docs/distributions.md. It outranks the configuration's, and what the input
  // shows.
  std::string distribution = {};
};

Report check(const RuleSet& rules, const Input& input);

// Whether the file lies below one of the input's paths, or at the top of a dump that holds one. The root
// folder stands for a node, not for everything on it, so it holds no file in this sense.
bool isPartOfInput(const std::string& file, const Input& input);

// Whether the file is a baseline that this release reads.
bool isBaselineFile(const std::string& file);

// An RFC 3339 time, or a date for its midnight in UTC.
std::optional<int64_t> parseTime(std::string_view text);

}  // namespace etcdlint
