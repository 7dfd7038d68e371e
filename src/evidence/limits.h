#pragma once

#include <cstddef>

// Limits on the evidence for one cluster. They are constants, so any thread may read them.
namespace etcdlint::limits {

// These items are compared in pairs, so the cost grows quadratically. Real clusters stay far below the
// limits.
inline constexpr size_t kMaxLogs = 500;
inline constexpr size_t kMaxNodeTrees = 100;
inline constexpr size_t kMaxEtcdctlEntries = 100;

}  // namespace etcdlint::limits
