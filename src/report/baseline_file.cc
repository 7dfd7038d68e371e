#include <yaml-cpp/emitter.h>

#include <algorithm>
#include <tuple>

#include "report/safe_text.h"
#include "rules/baseline.h"

namespace etcdlint {

std::string baselineOf(const Report& report) {
  std::vector<Finding> findings = report.findings;
  // Waived findings are omitted, because they must be reported again when the waiver expires.
  std::erase_if(findings,
                [](const Finding& f) { return f.suppressedBy == "waiver" || f.change == Change::Resolved; });
  for (const Finding& finding : report.findings) {
    for (const Finding::Merged& other : finding.merged) {
      Finding& own = findings.emplace_back();
      own.rule = finding.rule;
      own.severity = finding.severity;
      own.subject = other.subject;
      own.fingerprint = other.fingerprint;
    }
  }
  std::ranges::sort(findings, {},
                    [](const Finding& f) { return std::tie(f.rule, f.subject, f.fingerprint); });
  YAML::Emitter yaml;
  yaml << YAML::Comment("Findings that etcdlint --baseline suppresses, unless they become more severe.");
  yaml << YAML::BeginMap << "formatVersion" << kBaselineFormatVersion << "findings" << YAML::BeginSeq;
  for (const Finding& finding : findings) {
    yaml << YAML::BeginMap << "rule" << finding.rule;
    yaml << "subject" << YAML::DoubleQuoted << safeLine(finding.subject);
    yaml << "severity" << std::string(nameOf(finding.severity));
    yaml << "fingerprint" << YAML::DoubleQuoted << finding.fingerprint << YAML::EndMap;
  }
  yaml << YAML::EndSeq << YAML::EndMap;
  return std::string(yaml.c_str()) + "\n";
}

}  // namespace etcdlint
