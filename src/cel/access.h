#pragma once

#include <string_view>

#include "value/value.h"

// Field selection and indexing on maps, lists, optionals and records. A record belongs to one thread; on
// other values these functions may be called from any thread.

namespace etcdlint::cel {

// Returns `container.name` or `container[key]`, or the optional form of either. If the item is absent, the
// error or empty optional points at the container. Neither argument may be unknown or an error.
Value access(const Value& container, const Value& key, bool isOptional);

// Returns `has(container.name)`.
Value hasField(const Value& container, const Value& name);

}  // namespace etcdlint::cel
