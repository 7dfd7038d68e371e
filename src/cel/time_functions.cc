#include <absl/time/time.h>
#include <fmt/core.h>
#include <re2/re2.h>

#include "cel/functions.h"

namespace etcdlint::cel {
namespace {

// A zone is an IANA name or an offset such as +02:00. The name's pattern prevents its use as a file path.
std::optional<int64_t> offsetOf(const std::string& zone, Time time) {
  static const RE2 name(R"([A-Z][\w+-]*(?:/[\w+-]+)*)");
  static const RE2 pattern(R"(([+-]?)(\d\d?):(\d\d))");
  if (absl::TimeZone rules; RE2::FullMatch(zone, name) && absl::LoadTimeZone(zone, &rules)) {
    return rules.At(absl::FromUnixSeconds(time.seconds)).offset;
  }
  std::string sign;
  int64_t hours = 0;
  int64_t minutes = 0;
  if (!RE2::FullMatch(zone, pattern, &sign, &hours, &minutes)) return std::nullopt;
  return (sign == "-" ? -1 : 1) * (hours * 3600 + minutes * 60);
}

void addTimePart(Library& library, std::string_view name, int (*part)(const CivilTime&, int nanos)) {
  const auto get = [part](const Arguments& a) {
    const auto offset = a.size() > 1 ? offsetOf(a[1].str(), a[0].asTime()) : 0;
    if (!offset) return Value::error(fmt::format("unknown time zone '{}'", a[1].str()));
    return Value::integer(part(toCivil(a[0].asTime().seconds + *offset), a[0].asTime().nanos));
  };
  library.add(fmt::format("<timestamp>.{}() -> int", name), get);
  library.add(fmt::format("<timestamp>.{}(string) -> int", name), get);
}

void addDurationUnit(Library& library, std::string_view name, int64_t nanosPerUnit) {
  library.add(fmt::format("<duration>.{}() -> int", name),
              [nanosPerUnit](const Arguments& a) { return Value::integer(a[0].asInt() / nanosPerUnit); });
}

}  // namespace

void addTimeFunctions(Library& library) {
  addTimePart(library, "getFullYear", [](const CivilTime& t, int) { return t.year; });
  addTimePart(library, "getMonth", [](const CivilTime& t, int) { return t.month - 1; });
  addTimePart(library, "getDate", [](const CivilTime& t, int) { return t.day; });
  addTimePart(library, "getDayOfMonth", [](const CivilTime& t, int) { return t.day - 1; });
  addTimePart(library, "getDayOfWeek", [](const CivilTime& t, int) { return t.weekday; });
  addTimePart(library, "getDayOfYear", [](const CivilTime& t, int) { return t.dayOfYear; });
  addTimePart(library, "getHours", [](const CivilTime& t, int) { return t.hour; });
  addTimePart(library, "getMinutes", [](const CivilTime& t, int) { return t.minute; });
  addTimePart(library, "getSeconds", [](const CivilTime& t, int) { return t.second; });
  addTimePart(library, "getMilliseconds", [](const CivilTime&, int nanos) { return nanos / 1'000'000; });
  addDurationUnit(library, "getHours", 3600 * kNanosPerSecond);
  addDurationUnit(library, "getMinutes", 60 * kNanosPerSecond);
  addDurationUnit(library, "getSeconds", kNanosPerSecond);
  // Unlike the other units, this one returns only the fraction of a second.
  library.add("<duration>.getMilliseconds() -> int",
              [](const Arguments& a) { return Value::integer(a[0].asInt() % kNanosPerSecond / 1'000'000); });
}

}  // namespace etcdlint::cel
