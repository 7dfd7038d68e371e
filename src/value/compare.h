#pragma once

#include <compare>
#include <optional>

#include "value/value.h"

// Equality and ordering of values, as CEL defines them. Any thread may call these functions.
namespace etcdlint {

// Returns true, false, or unknown if the answer depends on an unknown item or a partial list.
Value equals(const Value& a, const Value& b);

inline bool isSame(const Value& a, const Value& b) { return equals(a, b).isTrue(); }

// Returns whether `list` contains `item`. For a partial list the answer is true if the item is found, and
// otherwise unknown.
Value listContains(const Value& list, const Value& item);

// Returns the order of two values, or nullopt if values of these kinds cannot be ordered.
std::optional<std::partial_ordering> order(const Value& a, const Value& b);

}  // namespace etcdlint
