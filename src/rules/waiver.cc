#include "rules/waiver.h"

#include <fmt/core.h>
#include <utility>

#include "base/strings.h"
#include "rules/strict_map.h"

namespace etcdlint {
namespace {

// The subject is also compared literally, because a glob treats the brackets in an IPv6 URL as a set.
bool coversFinding(const Waiver& waiver, const Finding& finding) {
  return matchesGlob(waiver.rule.str(), finding.rule) &&
         (waiver.subject == finding.subject || matchesGlob(waiver.subject, finding.subject));
}

// Returns whether a waiver that covered nothing is certainly unused. A rule that did not run, or that lacked
// evidence, may need it on the next run.
bool isCertainlyUnused(const Waiver& waiver, const Report& report) {
  bool hasRun = false;
  for (const RuleResult& rule : report.rules) {
    if (!matchesGlob(waiver.rule.str(), rule.id)) continue;
    if (!rule.missing.empty()) return false;
    hasRun = true;
  }
  return hasRun;
}

Notice noticeOn(const Waiver& waiver, const char* kind, const std::string& words) {
  const Problem place = problemAt(waiver.rule.span(), "");
  return {kind, fmt::format("the waiver of {} for {} {}", waiver.rule.str(), waiver.subject, words),
          place.file, place.line};
}

}  // namespace

Waiver readWaiver(const Value& value) {
  const StrictMap map(value, "a waiver", {"rule", "subject", "reason", "expires"});
  for (const std::string_view key : {"rule", "subject", "reason"}) {
    const Value field = map.required(key);
    if (trim(map.text(key)).empty()) throw SyntaxError{field.span(), fmt::format("'{}' is empty", key)};
  }
  return {map.required("rule"), map.text("subject"), std::string(trim(map.text("reason"))),
          map.time("expires")};
}

void applyWaivers(const std::vector<Waiver>& waivers, Time today, Report& report) {
  for (const Waiver& waiver : waivers) {
    if (waiver.expires && *waiver.expires <= today) {
      report.notices.push_back(
          noticeOn(waiver, "waiver-expired", "expired at " + formatMinute(*waiver.expires)));
      continue;
    }
    bool isUsed = false;
    for (Finding& finding : report.findings) {
      if (!coversFinding(waiver, finding)) continue;
      isUsed = true;
      if (std::exchange(finding.suppressed, true)) continue;
      finding.suppressedBy = "waiver";
      finding.waiverReason = waiver.reason;
    }
    if (!isUsed && isCertainlyUnused(waiver, report))
      report.notices.push_back(noticeOn(waiver, "waiver-unused", "covers no finding"));
  }
}

}  // namespace etcdlint
