#pragma once

#include <compare>
#include <optional>

#include "value/value.h"

namespace etcdlint {

// CEL's equality: true, false, or unknown where an unknown item or a partial list leaves it open.
Value equals(const Value& a, const Value& b);

inline bool isSame(const Value& a, const Value& b) { return equals(a, b).isTrue(); }

// Whether `list` holds `item`. Only a witness decides on a partial list.
Value listContains(const Value& list, const Value& item);

// Nothing if values of these kinds have no order.
std::optional<std::partial_ordering> order(const Value& a, const Value& b);

}  // namespace etcdlint
