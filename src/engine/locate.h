#pragma once

#include <optional>
#include <string>

#include "etcdlint/report.h"
#include "value/value.h"

namespace etcdlint {

// Where a value stands in the input; nothing for a computed one.
std::optional<Location> locationOf(const Value& value, std::string label);

// The text with any password in a URL masked.
std::string withoutUrlPasswords(std::string text);

}  // namespace etcdlint
