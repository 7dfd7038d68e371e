#pragma once

#include <string>
#include <vector>

#include "rules/rule.h"
#include "rules/waiver.h"

namespace etcdlint {

inline constexpr int64_t kConfigFormatVersion = 1;

// `.etcdlint.yaml`, which docs/configuration.md describes. Each value points at its line.
struct Config {
  std::vector<std::string> folders;  // As the working folder sees them.
  Values select;
  Values ignore;
  Values require;
  std::vector<std::pair<Value, Severity>> severities;
  Entries params;
  std::vector<Waiver> waivers;
};

// An entry with a fault is left out.
Config readConfig(const std::string& path, Problems& problems);

// Gives the rules the configuration's severities and params.
void adjustRules(const Config& config, RulesById& rules, Problems& problems);

}  // namespace etcdlint
