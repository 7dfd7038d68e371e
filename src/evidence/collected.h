#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "evidence/items.h"
#include "value/text.h"

namespace etcdlint {

// What `collect` adds to a must-gather's layout. docs/live.md describes it.

inline constexpr std::string_view kCollectionFile = "etcdlint-collection.json";
inline constexpr int64_t kCollectionFormatVersion = 1;
// In a list's metadata: the list is whole only for objects whose names start with one of these.
inline constexpr std::string_view kListedPrefixes = "etcdlintNamePrefixes";

// Returns the calls that failed, or nothing, with a problem, if the file has another format.
std::optional<std::vector<FailedCall>> readCollectionFile(const TextPtr& text, Problems& problems);

}  // namespace etcdlint
