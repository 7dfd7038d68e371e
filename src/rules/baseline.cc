#include "rules/baseline.h"

#include "base/strings.h"
#include "rules/settings_file.h"

namespace etcdlint {

Baseline readBaseline(const std::string& path, Problems& problems) {
  Baseline baseline{path, {}};
  const auto file = openSettingsFile(path, "a baseline", kBaselineFormatVersion, {"findings"}, problems);
  if (!file) return baseline;
  Values entries;
  readOrReport(problems, [&] {
    file->required("findings");
    entries = file->list("findings");
  });
  for (const Value& entry : entries) {
    readOrReport(problems, [&] {
      const StrictMap map(entry, "a known finding", {"rule", "subject", "severity", "fingerprint"});
      for (const std::string_view key : {"rule", "severity", "fingerprint"}) map.required(key);
      const Baseline::Known known{map.text("rule"), *map.severity("severity")};
      baseline.byFingerprint[map.text("fingerprint")] = known;
    });
  }
  return baseline;
}

void applyBaseline(const Baseline& baseline, Report& report) {
  std::map<std::string, Baseline::Known> absent = baseline.byFingerprint;
  for (Finding& finding : report.findings) {
    const auto known = absent.extract(finding.fingerprint);
    if (!known || finding.suppressed || finding.severity > known.mapped().severity) continue;
    finding.suppressed = true;
    finding.suppressedBy = "baseline";
  }
  const int64_t gone = std::ranges::count_if(absent, [&report](const auto& entry) {
    const auto rule = std::ranges::find(report.rules, entry.second.rule, &RuleResult::id);
    return rule != report.rules.end() && rule->missing.empty();
  });
  if (gone > 0) {
    report.notices.push_back(
        {"baseline-stale",
         "the baseline lists " + countOf(gone, "finding") +
             " that this run did not find; write the baseline again, so that a recurrence is reported",
         baseline.file});
  }
}

}  // namespace etcdlint
