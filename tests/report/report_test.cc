#include "base/strings.h"
#include "ruletest/test_input.h"
#include "support/reports.h"
#include "support/support.h"

namespace etcdlint::test {
namespace {

TEST(TextReport, ShowsCausesWithTheirEvidence) {
  EXPECT_EQ(render(sampleReport(), Format::Text),
            R"(OpenShift 4.18.12 · 3 voters · as of 2025-06-02 09:30 UTC (capture time)

error[a-cause]: n1 moved
    --> node.yaml:12:7
  12 |   ip: 10.0.0.66
     |       ^^^^^^^^^ its address
    --> secret.yaml:1441:14
     |   covers 10.0.0.6
     = this explains:
         b-symptom: n1 does not answer
     = fix: Move it back. (etcdlint explain a-cause)

not checked
  missing: private keys; needed by d-keys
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
  for (const Format format : {Format::Text, Format::Json, Format::Junit, Format::Sarif, Format::Github,
                              Format::Markdown, Format::Html}) {
    const std::string output = render(hostileReport(), format);
    for (const std::string_view harm : {"\x1b", "\n::error::x", "\xff", "\xE2\x80\xAE"})
      EXPECT_FALSE(holds(output, harm));
  }
}

void expectValidAgainst(const std::string& schema, Format format) {
  const Scratch scratch;
  const std::string validate = "/usr/bin/python3 -m jsonschema -i report.json $ROOT/" + schema;
  for (const Report& report : {hostileReport(), checkFiles({}), checkFiles(builtInFixture("healthy")),
                               checkFiles(builtInFixture("address-changed"))}) {
    scratch.write("report.json", render(report, format));
    const Outcome outcome = scratch.run(validate);
    EXPECT_EQ(outcome.code, 0) << outcome.err;
  }
  scratch.write("report.json", replaceAll(render(sampleReport(), format), "\"warning\"", "\"bad\""));
  EXPECT_NE(scratch.run(validate).code, 0);
}

TEST(JsonReport, IsValidAgainstItsSchema) { expectValidAgainst("schemas/report.schema.json", Format::Json); }

TEST(SarifReport, IsValidAgainstItsSchema) { expectValidAgainst(".cache/sarif-2.1.0.json", Format::Sarif); }

TEST(SarifReport, ListsFurtherEvidenceAndTheCauseAsRelatedLocations) {
  const Scratch scratch;
  Report report = sampleReport();
  report.findings.front().locations.back().file = "my dump.zip!secret.yaml";
  scratch.write("report.sarif", render(report, Format::Sarif));
  EXPECT_EQ(scratch
                .run(R"(/usr/bin/python3 -c '
import json
for r in json.load(open("report.sarif"))["runs"][0]["results"]:
  print(r["ruleId"], [l["physicalLocation"]["artifactLocation"]["uri"] for l in r["locations"] + r["relatedLocations"]])')")
                .out,
            "a-cause ['node.yaml', 'my%20dump.zip!secret.yaml']\nb-symptom ['node.yaml']\n");
}

TEST(GithubReport, HasOneCommandForEachFinding) {
  const std::string output = render(sampleReport(), Format::Github);
  EXPECT_EQ(output.substr(0, output.find("::notice")),
            "::error file=node.yaml,line=12,col=7,title=a-cause::n1 moved%0Anode.yaml:12:7: its "
            "address%0Asecret.yaml:1441:14: covers 10.0.0.6%0AFix: Move it back.\n"
            "::warning title=b-symptom::n1 does not answer%0ACaused by a-cause: n1 moved\n");
  const std::string hostile = render(hostileReport(), Format::Github);
  EXPECT_EQ(std::ranges::count(hostile, '\n'), 7);
  EXPECT_TRUE(holds(hostile, "%250A{0}<b>&\"\\u001b[2J\\n%3A%3Aerror"));
}

TEST(MarkdownReport, RendersTheSameContentAndEscapesInput) {
  const Scratch scratch;
  const auto rendered = [&scratch](const Report& report) {
    scratch.write("report.md", render(report, Format::Markdown));
    return scratch.run("cmark-gfm --unsafe -e table -e autolink report.md").out;
  };
  EXPECT_TRUE(holds(rendered(sampleReport()),
                    "<p>This explains:</p>\n<ul>\n<li><code>b-symptom</code>: n1 does not answer</li>"));
  Report hostile = hostileReport();
  hostile.findings.back().message = "see https://example.com/a|b, @team";
  const std::string html = rendered(hostile);
  EXPECT_TRUE(holds(html, "<td>&lt;script&gt;alert(1)&lt;/script&gt;[a](b)``` | %0A"));
  EXPECT_FALSE(holds(html, "<script") || holds(html, "<a ") || holds(html, "<b>"));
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
