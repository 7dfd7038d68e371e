#include "engine/test_input.h"
#include "support/support.h"
#include "value/strings.h"

namespace etcdlint::test {
namespace {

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
  const std::string text = "<b>&\"\x1b[2J\n::error::x\xff\xE2\x80\xAE]]>";
  Report report = sampleReport();
  Finding& finding = report.findings.front();
  finding.subject = finding.message = finding.fix = report.overview.openShiftVersion = text;
  finding.locations = {{text, 1, 1, text, {text, text, text}}};
  report.problems = {{text, 1, 1, text}};
  return report;
}

TEST(TextReport, ShowsCausesWithTheirEvidence) {
  EXPECT_EQ(render(sampleReport(), Format::Text),
            R"(OpenShift 4.18.12 · 3 voters · judged at capture, 2025-06-02 09:30 UTC

error[a-cause]: n1 moved
    --> node.yaml:12:7
  12 |   ip: 10.0.0.66
     |       ^^^^^^^^^ its address
    --> secret.yaml:1441:14
     |   covers 10.0.0.6
     = this explains:
         b-symptom  n1 does not answer
     = fix: Move it back. (etcdlint explain a-cause)

not checked
  for want of private keys: d-keys
      copy them

1 cause, 1 consequence · 1 rule passed · 1 not checked
)");
}

TEST(TextReport, ClipsALongLineAroundTheEvidence) {
  const std::string padding(3000, 'x');
  const Report report = checkFiles(edited(
      builtInFixture("address-changed"), "*/master-2.yaml", "- address: 10.0.0.66\n    type: InternalIP",
      "- {a: " + padding + ", address: 10.0.0.66, type: InternalIP, b: " + padding + "}"));
  const std::string text = render(report, Format::Text);
  EXPECT_TRUE(holds(text, "x, address: 10.0.0.66, type"));
  EXPECT_FALSE(holds(text, std::string(100, 'x')));
}

TEST(Reports, InputStaysTextInEveryFormat) {
  for (const Format format : {Format::Text, Format::Json, Format::Junit}) {
    const std::string output = render(hostileReport(), format);
    for (const std::string_view harm : {"\x1b", "\n::error", "\xff", "\xE2\x80\xAE"})
      EXPECT_FALSE(holds(output, harm));
  }
}

TEST(JsonReport, IsValidAgainstItsSchema) {
  const Scratch scratch;
  const std::string validate =
      "/usr/bin/python3 -m jsonschema -i report.json $ROOT/schemas/report.schema.json";
  for (const Report& report :
       {hostileReport(), checkFiles({}), checkFiles(builtInFixture("address-changed"))}) {
    scratch.write("report.json", render(report, Format::Json));
    const Outcome outcome = scratch.run(validate);
    EXPECT_EQ(outcome.code, 0) << outcome.err;
  }
  scratch.write("report.json", replaceAll(render(sampleReport(), Format::Json), "\"warning\"", "\"bad\""));
  EXPECT_NE(scratch.run(validate).code, 0);
}

TEST(JunitReport, HasACaseForEachRuleAndProblem) {
  const Scratch scratch;
  scratch.write("report.xml", render(hostileReport(), Format::Junit));
  EXPECT_EQ(scratch
                .run(R"(/usr/bin/python3 -c '
import xml.etree.ElementTree as xml
for case in xml.parse("report.xml").iter("testcase"): print(case.get("classname"), *[c.tag for c in case])')")
                .out,
            "etcdlint.a failure\netcdlint.b failure\netcdlint.c\netcdlint.d skipped\netcdlint.input error\n");
}

}  // namespace
}  // namespace etcdlint::test
