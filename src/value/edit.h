#pragma once

#include <functional>
#include <initializer_list>
#include <string_view>

#include "value/value.h"

namespace etcdlint {

// Changed copies of a tree. What is not changed keeps its place in its file.

// With `field` at this path of keys; null takes the last key away.
Value withField(const Value& map, std::initializer_list<std::string_view> path, const Value& field);

// With each string that is not a key put through `change`.
Value withStrings(const Value& value, const std::function<Value(const Value&)>& change);

// The entries of both maps; the second's win.
Value mergedMaps(const Value& first, const Value& second);

}  // namespace etcdlint
