#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "etcdlint/check.h"

// Says whether it is safe to upgrade a cluster. docs/gate.md describes the conditions. Several threads may
// call these functions at once, and may share a RuleSet.
namespace etcdlint {

struct GateOptions {
  std::string version = {};      // The target version of OpenShift or Kubernetes, or empty for none.
  std::string etcdVersion = {};  // The target version of etcd, or empty for none.
  int64_t maxAgeSeconds = 3600;
  Severity blocksFrom = Severity::Error;
};

// Checks the cluster, using the current time unless `input.now` is set. The report always has an answer.
Report gate(const RuleSet& rules, const Input& input, const GateOptions& options = {});

// Parses a duration such as "90m", "1h30m" or "7d" into seconds. Returns nullopt unless it is above zero.
std::optional<int64_t> parseSeconds(std::string_view text);

}  // namespace etcdlint
