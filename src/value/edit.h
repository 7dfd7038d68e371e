#pragma once

#include <functional>
#include <initializer_list>
#include <string_view>

#include "value/value.h"

// Functions that return an edited copy of a value and leave the original unchanged. The parts that are not
// edited keep their source locations. Any thread may call these functions.
namespace etcdlint {

// Returns the map with `field` at this path of keys. A null `field` removes the last key.
Value withField(const Value& map, std::initializer_list<std::string_view> path, const Value& field);

// Returns the value with `change` applied to each string that is not a map key.
Value withStrings(const Value& value, const std::function<Value(const Value&)>& change);

// Returns a map with the entries of both. If both have a key, the second map's value is used.
Value mergedMaps(const Value& first, const Value& second);

}  // namespace etcdlint
