#include "read/paste/local_time.h"

#include <re2/re2.h>

#include <algorithm>
#include <array>

#include "base/strings.h"

namespace etcdlint {
namespace {

struct ZoneOffset {
  int minutesEast;
  std::string_view names;
};

// The abbreviations that the tz database prints. Some stand for several offsets.
constexpr std::array<ZoneOffset, 25> kZoneOffsets = {{
    {-600, " HST "},
    {-540, " AKST HDT "},
    {-480, " PST AKDT "},
    {-420, " MST PDT "},
    {-360, " CST MDT "},
    {-300, " EST CDT CST "},
    {-240, " AST EDT CDT "},
    {-210, " NST "},
    {-180, " ADT "},
    {-150, " NDT "},
    {0, " UTC GMT WET "},
    {60, " CET MET BST WEST WAT IST "},
    {120, " CEST MEST EET SAST CAT IST "},
    {180, " EEST MSK EAT IDT "},
    {300, " PKT "},
    {330, " IST "},
    {420, " WIB "},
    {480, " CST HKT AWST WITA PST "},
    {540, " JST KST WIT "},
    {570, " ACST "},
    {600, " AEST "},
    {630, " ACDT "},
    {660, " AEDT "},
    {720, " NZST "},
    {780, " NZDT "},
}};

// Returns the smallest and the largest offset that the zone can have, in minutes east of UTC.
std::pair<int, int> offsetsOfZone(std::string_view zone) {
  static const RE2 numeric(R"(([+-])(\d\d):?(\d\d)?)");
  std::string sign;
  int hours = 0;
  std::string minutes;
  if (RE2::FullMatch(zone, numeric, &sign, &hours, &minutes)) {
    const int offset =
        (sign == "-" ? -1 : 1) * (hours * 60 + static_cast<int>(parseInt(minutes).value_or(0)));
    return {offset, offset};
  }
  std::vector<int> offsets;
  for (const ZoneOffset& known : kZoneOffsets) {
    if (contains(known.names, " " + std::string(zone) + " ")) offsets.push_back(known.minutesEast);
  }
  return offsets.empty() ? std::pair(-12 * 60, 14 * 60) : std::pair(offsets.front(), offsets.back());
}

}  // namespace

std::optional<TimeRange> parseLocalTime(std::string_view dateAndTime, std::string_view zone) {
  const auto asUtc = parseRfc3339(replaceAll(dateAndTime, " ", "T") + "Z");
  if (!asUtc) return std::nullopt;
  const auto [least, most] = offsetsOfZone(zone);
  return TimeRange{{asUtc->seconds - int64_t{most} * 60, 0}, {asUtc->seconds - int64_t{least} * 60, 0}};
}

}  // namespace etcdlint
