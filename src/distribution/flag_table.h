#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "distribution/distribution.h"

// The flags that each release of etcd accepts. The table is constant, so any thread may call these functions.
namespace etcdlint {

// Returns whether the distribution's build of that etcd version takes the flag, or nothing if the version has
// no table.
std::optional<bool> hasFlag(std::string_view version, std::string_view flag,
                            const Distribution& distribution);

bool isFlagOfAnyRelease(std::string_view flag);

// Returns every name for which isFlagOfAnyRelease() is true. A name may appear twice.
std::vector<std::string_view> flagsOfAllReleases();

// "data-dir" and "ETCD_DATA_DIR", each from the other.
std::string variableOfFlag(std::string_view flag);
std::string flagOfVariable(std::string_view variable);

}  // namespace etcdlint
