#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "etcdlint/check.h"

namespace etcdlint {

// Is it safe to upgrade now? docs/gate.md says what that takes.

struct GateOptions {
  std::string version = {};  // Of OpenShift or Kubernetes. Empty for none, like the next.
  std::string etcdVersion = {};
  int64_t maxAgeSeconds = 3600;
  Severity blocksFrom = Severity::Error;
};

// Judges at the present, unless the input gives a time. The report always has an answer.
Report gate(const RuleSet& rules, const Input& input, const GateOptions& options = {});

// A length of time such as "90m", "1h30m" or "7d", in seconds; it must be above zero.
std::optional<int64_t> parseSeconds(std::string_view text);

}  // namespace etcdlint
