#include "support/reports.h"

namespace etcdlint::test {

Report sampleReport() {
  Report report;
  report.referenceTime = 1'748'856'600;
  report.timeSource = TimeSource::Capture;
  report.overview.openShiftVersion = "4.18.12";
  report.overview.voters = 3;
  Finding cause;
  cause.rule = "a-cause";
  cause.subject = cause.node = "n1";
  cause.message = "n1 moved";
  cause.fix = "Move it back.";
  cause.fingerprint = "00000000000000aa";
  cause.locations = {{"node.yaml", 12, 7, "its address", {"  ip: ", "10.0.0.66", ""}},
                     {"secret.yaml", 1441, 14, "covers 10.0.0.6", {}}};
  Finding symptom;
  symptom.rule = "b-symptom";
  symptom.severity = Severity::Warning;
  symptom.message = "n1 does not answer";
  symptom.fingerprint = "00000000000000bb";
  symptom.causedBy = {cause.fingerprint};
  report.findings = {cause, symptom};
  report.rules = {{"a-cause", RuleStatus::Failed, {}},
                  {"b-symptom", RuleStatus::Failed, {}},
                  {"c-fine", RuleStatus::Passed, {}},
                  {"d-keys", RuleStatus::Skipped, {"private keys"}}};
  report.missingEvidence = {{"private keys", "copy them"}};
  return report;
}

Report hostileReport() {
  const std::string text =
      "<script>alert(1)</script>[a](b)``` | %0A{0}<b>&\"\x1b[2J\n::error::x\xff\xE2\x80\xAE]]>";
  Report report = sampleReport();
  Finding& finding = report.findings.front();
  finding.subject = finding.message = finding.fix = report.overview.openShiftVersion = text;
  finding.locations = {{text, 1, 1, text, {text, text, text}}};
  report.overview.nodes.emplace_back().name.text = text;
  report.logs = {{text, 1, text, "etcd", false, 0, 600}};
  report.timeline = {{60, text, "rollout", 1, text}};
  report.certificates = {{text, 0, 600}};
  report.problems = {{text, 1, 1, text}};
  finding.change = Change::Introduced;
  finding.step = text;
  Finding waived = finding;
  waived.fingerprint = "00000000000000cc";
  waived.suppressed = true;
  waived.suppressedBy = "waiver";
  waived.waiverReason = text;
  report.findings.push_back(waived);
  report.missingEvidence.front().reason = text;
  report.notices = {{"waiver-unused", text, text, 1}};
  report.answer = Answer{Decision::Refuse, text};
  return report;
}

}  // namespace etcdlint::test
