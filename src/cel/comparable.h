#pragma once

#include <fmt/core.h>

#include <compare>

#include "cel/functions.h"

// The comparison methods that quantities and versions share. They are added while the library is built, on
// one thread.

namespace etcdlint::cel {

// Adds the three comparison methods that Kubernetes gives to quantities and versions.
inline void addComparisons(Library& library, std::string_view type,
                           std::strong_ordering (*compare)(const Value&, const Value&)) {
  library.add(fmt::format("<{0}>.isLessThan({0}) -> bool", type),
              [compare](const Arguments& a) { return Value::boolean(std::is_lt(compare(a[0], a[1]))); });
  library.add(fmt::format("<{0}>.isGreaterThan({0}) -> bool", type),
              [compare](const Arguments& a) { return Value::boolean(std::is_gt(compare(a[0], a[1]))); });
  library.add(fmt::format("<{0}>.compareTo({0}) -> int", type), [compare](const Arguments& a) {
    const std::strong_ordering ordering = compare(a[0], a[1]);
    return Value::integer(std::is_lt(ordering) ? -1 : std::is_gt(ordering) ? 1 : 0);
  });
}

}  // namespace etcdlint::cel
