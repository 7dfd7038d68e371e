#pragma once

#include <cstddef>

namespace etcdlint::limits {

// The most of these that one cluster may have. They are joined each to each, and no real cluster comes near.
inline constexpr size_t kMaxLogs = 500;
inline constexpr size_t kMaxNodeTrees = 100;
inline constexpr size_t kMaxEtcdctlEntries = 100;

}  // namespace etcdlint::limits
