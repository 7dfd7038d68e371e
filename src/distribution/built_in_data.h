#pragma once

#include <initializer_list>
#include <string>
#include <vector>

#include "value/value.h"

// The YAML files of data/, which are compiled into the program. Any thread may read them. A mistake in one is
// a bug that the tests find, so these functions throw std::logic_error.
namespace etcdlint {

// Returns the document in the file at this path below data/.
Value readBuiltInData(std::string_view path);

// Returns the paths of the files in a folder of data/, in order.
std::vector<std::string_view> builtInDataIn(std::string_view folder);

// Throws if the map has any other key.
void requireKeys(const Value& map, std::initializer_list<std::string_view> keys);

[[noreturn]] void failInData(const Value& value, const std::string& message);

}  // namespace etcdlint
