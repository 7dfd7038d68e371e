#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "evidence/items.h"
#include "value/text.h"

// The metadata that `collect` adds to the layout of a must-gather; docs/live.md describes it. There is no
// shared state here, so any thread may use it.
namespace etcdlint {

// The file that records the format version and the calls that failed.

inline constexpr std::string_view kCollectionFile = "etcdlint-collection.json";
inline constexpr int64_t kCollectionFormatVersion = 1;
// A key in a list's metadata. The list is complete only for objects whose names have one of these prefixes.
inline constexpr std::string_view kListedPrefixes = "etcdlintNamePrefixes";

// Returns the calls that failed. If the file has another format, this adds a problem and returns nothing.
std::optional<std::vector<FailedCall>> readCollectionFile(const TextPtr& text, Problems& problems);

}  // namespace etcdlint
