#pragma once

#include <string>
#include <vector>

#include "rules/rule.h"
#include "rules/waiver.h"

// The configuration file, which selects rules, adjusts them and waives findings. A loaded Config may be
// shared between threads. adjustRules() must run before the rules are shared.

namespace etcdlint {

inline constexpr int64_t kConfigFormatVersion = 1;

// `.etcdlint.yaml`, which docs/configuration.md describes. Each value points at its line.
struct Config {
  std::vector<std::string> folders;  // Relative to the working directory.
  std::string distribution;
  Values select;
  Values ignore;
  Values require;
  std::vector<std::pair<Value, Severity>> severities;
  Entries params;
  std::vector<Waiver> waivers;
};

// Reads a configuration file. An invalid entry is left out and added to `problems`.
Config readConfig(const std::string& path, Problems& problems);

// Applies the configuration's severities and params to the rules.
void adjustRules(const Config& config, RulesById& rules, Problems& problems);

}  // namespace etcdlint
