#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "etcdlint/check.h"
#include "evidence/cluster_state.h"
#include "evidence/input_plan.h"
#include "source/walk.h"

// The entry to the scan, which reads the input once and returns it as a ClusterState. Any thread may call
// these functions; each call starts its own workers.
namespace etcdlint {

// The folder in which reports place the files of a live cluster.
inline constexpr std::string_view kLiveFolder = "<live>";

struct GatherOptions {
  Limits limits = {};
  int jobs = 1;
  std::optional<int64_t> now = {};  // Gives a year to log lines that have none. The default is the present.
  std::function<void(const std::string&)> onFile = {};
  const Capture* live = nullptr;
  std::string distribution = {};  // The id that the user gave, if any.
};

// Splits "NODE=PATH"; the node may be empty. A path that exists is never split.
std::pair<std::string, std::string> nodeAndPath(const std::string& argument);

// Reads the user's paths. Each is a file, a folder, an archive or "-", and may have "NODE=" in front.
SharedState gather(const std::vector<std::string>& paths, const InputPlan& inputPlan,
                   const GatherOptions& options);

// Reads files from memory.
SharedState gather(const MemoryFiles& files, const InputPlan& inputPlan);

}  // namespace etcdlint
