#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// Instants and durations, and their text forms. All times are in UTC. These are plain values and pure
// functions, so any thread may use them.
namespace etcdlint {

inline constexpr int64_t kNanosPerSecond = 1'000'000'000;
inline constexpr int64_t kSecondsPerDay = 86'400;

// An instant, counted from the Unix epoch.
struct Time {
  int64_t seconds = 0;
  int32_t nanos = 0;

  auto operator<=>(const Time&) const = default;
};

// A date and time of day. Months and days count from 1, weekdays from 0 (Sunday), and days of the year from
// 0.
struct CivilTime {
  int year, month, day, hour, minute, second, weekday, dayOfYear;
};

CivilTime toCivil(int64_t seconds);

// Returns the instant, or nullopt if the date or time does not exist. It ignores `weekday` and `dayOfYear`.
std::optional<Time> fromCivil(const CivilTime& civil);
// Returns the number of a month, such as 1 for "Jan", or 0 if the text is not such a name.
int monthNamed(std::string_view name);

std::optional<Time> parseRfc3339(std::string_view text);
// Parses an RFC 3339 time, or a date, which means 00:00 UTC on that day.
std::optional<Time> parseTimeOrDate(std::string_view text);
// Parses Go's default time format: "2024-10-24 14:43:32.75 +0000 UTC m=+0.34".
std::optional<Time> parseGoTime(std::string_view text);
// Parses a Go duration, such as "1h30m" or "-1.5s", into nanoseconds.
std::optional<int64_t> parseDuration(std::string_view text);

std::string formatRfc3339(Time time);
// Formats a time to the minute: "2024-10-24 14:45 UTC".
std::string formatMinute(Time time);
// Formats a duration as CEL does: "5400s".
std::string formatSeconds(int64_t nanos);
// Formats a duration in the largest unit that fits into it at least twice: "12 days", "3 hours".
std::string formatRoughly(int64_t nanos);

}  // namespace etcdlint
