#pragma once

#include <optional>
#include <string>

#include "etcdlint/report.h"
#include "value/value.h"

// Turns the position of a value into a location in a report. Any thread may call this.
namespace etcdlint {

// Returns where the value is in the input, or nothing if it was computed.
std::optional<Location> locationOf(const Value& value, std::string label);

}  // namespace etcdlint
