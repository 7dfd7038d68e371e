#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "evidence/evidence.h"
#include "source/source.h"
#include "source/walk.h"

namespace etcdlint {

// Where reports place the files of a live cluster.
inline constexpr std::string_view kLiveFolder = "<live>";

struct GatherOptions {
  std::optional<int64_t> now = {};  // For log lines that name no year; the default is the present.
  std::function<void(const std::string&)> onFile = {};
  const MemoryFiles* live = nullptr;
};

// The two parts of "NODE=PATH"; the first may be empty. A path that exists is never taken apart.
std::pair<std::string, std::string> nodeAndPath(const std::string& argument);

// One pass over the user's paths, each a file, folder, archive or "-", with an optional "NODE=" in front.
void gather(const std::vector<std::string>& paths, const InputPlan& inputPlan, const GatherOptions& options,
            Evidence& evidence);

// The same for files in memory.
void gather(const MemoryFiles& files, const InputPlan& inputPlan, Evidence& evidence);

}  // namespace etcdlint
