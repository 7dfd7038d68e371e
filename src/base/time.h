#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace etcdlint {

inline constexpr int64_t kNanosPerSecond = 1'000'000'000;
inline constexpr int64_t kSecondsPerDay = 86'400;

// An instant, counted from the Unix epoch.
struct Time {
  int64_t seconds = 0;
  int32_t nanos = 0;

  auto operator<=>(const Time&) const = default;
};

// Months and days count from 1, weekdays from Sunday as 0, days of the year from 0.
struct CivilTime {
  int year, month, day, hour, minute, second, weekday, dayOfYear;
};

CivilTime toCivil(int64_t seconds);

// Nothing for a date or a time of day that does not exist. The weekday and the day of the year are not read.
std::optional<Time> fromCivil(const CivilTime& civil);
// 1 for "Jan"; 0 for anything that is not such a name.
int monthNamed(std::string_view name);

std::optional<Time> parseRfc3339(std::string_view text);
// The same, or a date for its midnight in UTC.
std::optional<Time> parseTimeOrDate(std::string_view text);
// Go's default form: "2024-10-24 14:43:32.75 +0000 UTC m=+0.34".
std::optional<Time> parseGoTime(std::string_view text);
// Go's durations, such as "1h30m" or "-1.5s", in nanoseconds.
std::optional<int64_t> parseDuration(std::string_view text);

std::string formatRfc3339(Time time);
// "2024-10-24 14:45 UTC".
std::string formatMinute(Time time);
// "5400s", as CEL prints a duration.
std::string formatSeconds(int64_t nanos);
// "12 days", "3 hours": the largest unit that fits twice.
std::string formatRoughly(int64_t nanos);

}  // namespace etcdlint
