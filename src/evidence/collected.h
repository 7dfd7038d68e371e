#pragma once

#include <string_view>

#include "value/text.h"

namespace etcdlint {

class Evidence;

// What `collect` adds to a must-gather's layout. docs/live.md describes it.

inline constexpr std::string_view kCollectionFile = "etcdlint-collection.json";
inline constexpr int64_t kCollectionFormatVersion = 1;
// In a list's metadata: the list is whole only for objects whose names start with one of these.
inline constexpr std::string_view kListedPrefixes = "etcdlintNamePrefixes";

// Adds the calls that failed to the evidence.
void readCollectionFile(const TextPtr& text, Evidence& evidence);

}  // namespace etcdlint
