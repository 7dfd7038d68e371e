#pragma once

#include <string_view>

#include "value/value.h"

namespace etcdlint::cel {

// `container.name`, `container[key]`, and their optional forms. The error or empty optional for
// something absent points at the container. Neither argument may be unknown or an error.
Value access(const Value& container, const Value& key, bool isOptional);

// `has(container.name)`.
Value hasField(const Value& container, const Value& name);

}  // namespace etcdlint::cel
