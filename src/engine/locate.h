#pragma once

#include <optional>
#include <string>

#include "etcdlint/report.h"
#include "value/value.h"

namespace etcdlint {

// Where a value stands in the input; nothing for a computed one.
std::optional<Location> locationOf(const Value& value, std::string label);

}  // namespace etcdlint
