#pragma once

#include <optional>
#include <string_view>

#include "base/time.h"

namespace etcdlint {

// The instants that a time of day can mean. They differ where its zone's name is ambiguous or not known.
struct TimeRange {
  Time earliest;
  Time latest;
};

// "2018-02-08 10:12:01" in a zone that is given as "CET", "+01" or "-0500". Nothing if there is no such time.
std::optional<TimeRange> parseLocalTime(std::string_view dateAndTime, std::string_view zone);

}  // namespace etcdlint
