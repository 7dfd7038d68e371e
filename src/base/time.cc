#include "base/time.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include <chrono>
#include <cmath>
#include <ctime>
#include <map>

#include "base/strings.h"

namespace etcdlint {
namespace {

std::optional<Time> parseWith(const RE2& pattern, std::string_view text) {
  CivilTime civil{};
  std::string fraction;
  std::string sign;
  std::string offsetHours;
  std::string offsetMinutes;
  if (!RE2::FullMatch(text, pattern, &civil.year, &civil.month, &civil.day, &civil.hour, &civil.minute,
                      &civil.second, &fraction, &sign, &offsetHours, &offsetMinutes)) {
    return std::nullopt;
  }
  const auto local = fromCivil(civil);
  if (!local) return std::nullopt;
  const int64_t offset = parseInt(offsetHours).value_or(0) * 3600 + parseInt(offsetMinutes).value_or(0) * 60;
  fraction.resize(9, '0');
  return Time{local->seconds + (sign == "-" ? offset : -offset),
              static_cast<int32_t>(parseInt(fraction).value_or(0))};
}

std::string formatFraction(int64_t nanos) {
  if (nanos == 0) return "";
  std::string digits = fmt::format(".{:09}", nanos);
  while (digits.ends_with('0')) digits.pop_back();
  return digits;
}

}  // namespace

CivilTime toCivil(int64_t seconds) {
  const std::time_t time = seconds;
  std::tm parts{};
  gmtime_r(&time, &parts);
  return {parts.tm_year + 1900, parts.tm_mon + 1, parts.tm_mday, parts.tm_hour,
          parts.tm_min,         parts.tm_sec,     parts.tm_wday, parts.tm_yday};
}

std::optional<Time> parseRfc3339(std::string_view text) {
  static const RE2 pattern(
      R"((\d{4})-(\d\d)-(\d\d)[Tt](\d\d):(\d\d):(\d\d)(?:\.(\d+))?(?:[Zz]|([+-])([01]\d|2[0-3]):([0-5]\d)))");
  return parseWith(pattern, text);
}

std::optional<Time> parseTimeOrDate(std::string_view text) {
  const auto time = parseRfc3339(text);
  return time ? time : parseRfc3339(std::string(text) + "T00:00:00Z");
}

std::optional<Time> parseGoTime(std::string_view text) {
  static const RE2 pattern(R"((\d{4})-(\d\d)-(\d\d) (\d\d):(\d\d):(\d\d)(?:\.(\d+))? ([+-])(\d\d)(\d\d).*)");
  return parseWith(pattern, text);
}

std::optional<int64_t> parseDuration(std::string_view text) {
  static const RE2 term(R"((\d+\.?\d*|\.\d+)(ns|us|µs|ms|s|m|h))");
  static const std::map<std::string, long double> nanosOf = {
      {"ns", 1}, {"us", 1e3}, {"µs", 1e3}, {"ms", 1e6}, {"s", 1e9}, {"m", 6e10}, {"h", 3.6e12}};
  const bool isNegative = text.starts_with('-');
  if (isNegative || text.starts_with('+')) text.remove_prefix(1);
  if (text == "0") return 0;
  re2::StringPiece rest(text);
  long double total = 0;
  std::string number;
  std::string unit;
  while (RE2::Consume(&rest, term, &number, &unit)) {
    total += std::strtold(number.c_str(), nullptr) * nanosOf.at(unit);
  }
  if (text.empty() || !rest.empty() || total > static_cast<long double>(INT64_MAX)) return std::nullopt;
  return std::llroundl(isNegative ? -total : total);
}

std::string formatRfc3339(Time time) {
  const CivilTime t = toCivil(time.seconds);
  return fmt::format("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}{}Z", t.year, t.month, t.day, t.hour, t.minute,
                     t.second, formatFraction(time.nanos));
}

std::string formatMinute(Time time) {
  const CivilTime t = toCivil(time.seconds);
  return fmt::format("{:04}-{:02}-{:02} {:02}:{:02} UTC", t.year, t.month, t.day, t.hour, t.minute);
}

std::string formatSeconds(int64_t nanos) {
  return fmt::format("{}{}{}s", nanos < 0 ? "-" : "", std::abs(nanos / kNanosPerSecond),
                     formatFraction(std::abs(nanos % kNanosPerSecond)));
}

std::string formatRoughly(int64_t nanos) {
  const int64_t seconds = nanos / kNanosPerSecond;
  const int64_t size = std::abs(seconds);
  if (size >= 2 * kSecondsPerDay) return countOf(seconds / kSecondsPerDay, "day");
  if (size >= 7200) return countOf(seconds / 3600, "hour");
  if (size >= 120) return countOf(seconds / 60, "minute");
  return size >= 2 ? countOf(seconds, "second") : formatSeconds(nanos);
}

std::optional<Time> fromCivil(const CivilTime& civil) {
  const auto date = std::chrono::year(civil.year) / civil.month / civil.day;
  if (!date.ok() || civil.hour > 23 || civil.minute > 59 || civil.second > 59) return std::nullopt;
  const int64_t days = std::chrono::sys_days(date).time_since_epoch().count();
  return Time{((days * 24 + civil.hour) * 60 + civil.minute) * 60 + civil.second, 0};
}

int monthNamed(std::string_view name) {
  const size_t at = std::string_view("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").find(name);
  return name.size() == 3 && at % 4 == 0 ? static_cast<int>(at / 4) + 1 : 0;
}

}  // namespace etcdlint
