#pragma once

#include <optional>
#include <string_view>

#include "base/time.h"

// Parses local times whose zone is an abbreviation or an offset. This is a pure function, so any thread may
// call it.
namespace etcdlint {

// The range of instants that a local time can mean. The ends differ if the zone is ambiguous or unknown.
struct TimeRange {
  Time earliest;
  Time latest;
};

// Parses a time such as "2018-02-08 10:12:01" in a zone such as "CET", "+01" or "-0500". Returns nothing if
// the time is invalid.
std::optional<TimeRange> parseLocalTime(std::string_view dateAndTime, std::string_view zone);

}  // namespace etcdlint
