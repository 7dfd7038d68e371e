#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/rule_set.h"
#include "model/cluster.h"

namespace etcdlint {

struct ReferenceTime {
  Time time;
  TimeSource source = TimeSource::Present;
};

// The time given, else the dump's capture, else the present.
ReferenceTime referenceTimeOf(const Cluster& cluster, std::optional<int64_t> given);

// Judges the evidence by every rule. The input's paths are named if it holds nothing to judge.
Report runRules(const LoadedRules& loaded, Evidence& evidence, const Input& input);

}  // namespace etcdlint
