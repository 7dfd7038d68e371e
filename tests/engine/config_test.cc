#include "base/strings.h"
#include "read/document/decode.h"
#include "read/document/documents.h"
#include "ruletest/test_input.h"
#include "source/walk.h"
#include "support/support.h"
#include "value/print.h"

namespace etcdlint::test {
namespace {

const std::string kWaiveAll = "formatVersion: 1\nwaivers: [{rule: '*', subject: '*', reason: known}]\n";

class Configuration : public testing::Test {
 protected:
  Report reportWith(const std::string& config, const MemoryFiles& files, RuleOptions options = {},
                    std::optional<int64_t> now = kSoonAfterCapture) {
    const std::string input = "in" + std::to_string(++inputs_);
    scratch.write(input, files);
    scratch.write("site/config.yaml", "formatVersion: 1\n" + config);
    options.config = scratch.path("site/config.yaml");
    return check(RuleSet::load(options), {{scratch.path(input)}, now});
  }

  static Strings suppressedIn(Report report) {
    std::erase_if(report.findings, [](const Finding& finding) { return !finding.suppressed; });
    return findingsOf(report);
  }

  Scratch scratch;

 private:
  int inputs_ = 0;
};

TEST_F(Configuration, SetsRulesSelectionSeveritiesAndParams) {
  scratch.write("site/rules/a.yaml",
                "{formatVersion: 1, id: site-a, summary: s, severity: note, params: {n: 1}, checks: "
                "[{assert: 'params.n == 1', message: m}]}");
  const std::string config =
      "rules: [rules]\nselect: [site-*, cert-peer-*, cert-serving-*]\nignore: [cert-serving-*]\n"
      "severities: {cert-peer-missing-ip/host: note, site-*: warning}\nparams: {site-a: {n: 2}}\n";
  const Report report = reportWith(config, builtInFixture("address-changed"));
  EXPECT_EQ(describeAll(report.problems), "");
  EXPECT_EQ(findingsOf(report), (Strings{"site-a cluster", "cert-peer-missing-ip master-2"}));
  EXPECT_EQ(exitCode(report, Severity::Error), 0);
  EXPECT_EQ(exitCode(report, Severity::Warning), 1);
  RuleOptions options;
  options.select = {"cert-serving-*"};
  EXPECT_EQ(findingsOf(reportWith(config, builtInFixture("address-changed"), options)),
            Strings{"cert-serving-missing-host master-2"});
  EXPECT_EQ(exitCode(reportWith("require: [backup-stale]", builtInFixture("healthy")), Severity::Error), 2);
}

TEST_F(Configuration, AMistakeIsReportedWithItsLine) {
  scratch.write("rule.yaml",
                "{formatVersion: 1, id: site-a, summary: s, severity: note, params: {days: 1}, checks: "
                "[{assert: 'true', message: m}]}");
  expectEachHolds(
      [this](const std::string& config) {
        scratch.write("c.yaml", config.starts_with("formatV") || config.empty()
                                    ? config
                                    : "formatVersion: 1\n" + config);
        return describeAll(
            RuleSet::load({false, {scratch.path("rule.yaml")}, {}, {}, {}, scratch.path("c.yaml")})
                .problems());
      },
      {{"", "c.yaml:1:1: this etcdlint reads a configuration that says 'formatVersion: 1'"},
       {"formatVersion: 2\nfuture: 1", "c.yaml:1:16: this etcdlint reads"},
       {"waiver: []", "c.yaml:2:1: unknown key 'waiver' in a configuration; did you mean 'waivers'?"},
       {"ignore: [site-b]", "c.yaml:2:10: 'site-b' matches no rule"},
       {"ignore: site-a", "'ignore' must be a list"},
       {"severities: {site-a: fatal}", "c.yaml:2:22: 'site-a' must be one of error, warning, note"},
       {"severities: {site-a/x: note}", "matches no rule or check"},
       {"params: {site-a: {day: 2}}", "did you mean 'days'?"},
       {"params: {site-a: {days: two}}", "'days' must be of type int"},
       {"waivers: [{rule: site-a, subject: a}]", "a waiver needs 'reason'"},
       {"waivers: [{rule: site-b, subject: a, reason: r}]", "'site-b' matches no rule"},
       {"waivers: [{rule: site-a, subject: a, reason: r, expires: 01/02/2027}]", "'expires' must be a date"},
       {"waivers: [{rule: site-a, subject: a, reason: \"cut", "c.yaml:2:"}});
}

TEST_F(Configuration, AWaiverCoversOnlyItsRuleAndSubjectAndOnlyUntilItExpires) {
  const std::string config = R"(waivers:
  - {rule: member-peer-url-mismatch, subject: master-2, reason: r, expires: 2025-07-01}
  - {rule: cert-peer-missing-ip, subject: master-1, reason: another node}
  - {rule: cert-key-mismatch, subject: "*", reason: not judged here}
)";
  const Report report = reportWith(config, builtInFixture("address-changed"));
  EXPECT_EQ(suppressedIn(report), Strings{"member-peer-url-mismatch master-2"});
  EXPECT_EQ(causesOf(report),
            (Strings{"member-peer-url-mismatch master-2", "cert-peer-missing-ip master-2"}));
  EXPECT_EQ(report.notices,
            (std::vector<Notice>{{"waiver-unused",
                                  "the waiver of cert-peer-missing-ip for master-1 covers no finding",
                                  scratch.path("site/config.yaml"), 4}}));
  // The dump is checked as of its capture time, but a waiver expires by the real clock.
  const Report later = reportWith(config, builtInFixture("address-changed"), {}, std::nullopt);
  EXPECT_EQ(suppressedIn(later), Strings());
  EXPECT_EQ(later.notices.front().kind, "waiver-expired");
}

TEST_F(Configuration, SuppressedFindingsShowInEveryFormat) {
  const Report report = reportWith(
      "waivers: [{rule: '*', subject: '*', reason: ticket 77}, {rule: db-alarm, subject: a, reason: r, "
      "expires: 2020-01-01}]",
      builtInFixture("learner-endpoint"));
  EXPECT_EQ(exitCode(report, Severity::Note), 0);
  for (const Format format : {Format::Text, Format::Json, Format::Junit, Format::Sarif, Format::Github,
                              Format::Markdown, Format::Html}) {
    for (const char* text : {"master-2 is a learner, but", "ticket 77", "expired at 2020-01-01"})
      EXPECT_TRUE(holds(render(report, format), text));
  }
  EXPECT_TRUE(holds(render(report, Format::Junit), R"(failures="0")"));
  EXPECT_FALSE(holds(render(report, Format::Github), "::error"));
}

TEST_F(Configuration, NothingInTheInputCanWaiveAFinding) {
  scratch.write("dump", builtInFixture("learner-endpoint"));
  scratch.write("dump/.etcdlint.yaml", kWaiveAll);
  scratch.write("own/.etcdlint.yaml", kWaiveAll);
  expectEach([this](const std::string& command) { return std::to_string(scratch.run(command).code); },
             {{"etcdlint dump", "1"},
              {"cd dump; etcdlint .", "1"},
              {"cd dump; etcdlint etcd_info namespaces", "1"},
              {"cd dump; etcdlint . --config .etcdlint.yaml", "0"},
              {"cd own; etcdlint ../dump", "0"},
              {"cd own; etcdlint ../dump --no-config", "1"}});
  EXPECT_TRUE(holds(scratch.run("cd dump; etcdlint .").out,
                    ".etcdlint.yaml: is part of the input, so it is not used"));
}

TEST_F(Configuration, ABaselineSurvivesMovedLinesAndNewRevisions) {
  for (const char* name : {"address-changed", "missing-variables", "learner-endpoint"}) {
    const MemoryFiles before = edited(builtInFixture(name), "*/openshift-etcd/core/secrets.yaml",
                                      "name: etcd-all-certs-5", "name: lost");
    const Report first = checkFiles(before);
    scratch.write("known.yaml", baselineOf(first));
    MemoryFiles after;
    for (auto [path, bytes] : before) {
      for (const std::string start :
           {"etcd-pod-", "bundles-", "config-", "serving-ca-", "client-", "Revision: ", "revision: \""})
        bytes = replaceAll(bytes, start + "5", start + "8");
      after["fresh/" + path] = path.ends_with(".yaml") ? "# moved\n" + bytes : bytes;
    }
    RuleOptions options;
    options.baseline = scratch.path("known.yaml");
    const Report second = reportWith("", after, options);
    EXPECT_EQ(suppressedIn(second).size(), first.findings.size()) << name;
    EXPECT_EQ(exitCode(second, Severity::Note), 0) << name;
    EXPECT_EQ(reportWith("", builtInFixture("healthy"), options).notices.at(0).kind, "baseline-stale");
  }
}

TEST_F(Configuration, ABaselineHidesNothingThatHasBecomeMoreSevere) {
  const std::string input = " $ROOT/fixtures/learner-endpoint --now 2025-06-02T09:40:00Z";
  EXPECT_EQ(scratch.run("etcdlint --write-baseline known.yaml" + input).code, 1);
  EXPECT_EQ(scratch.run("etcdlint --baseline known.yaml" + input).code, 0);
  EXPECT_TRUE(scratch.run("etcdlint gate --baseline known.yaml" + input).out.starts_with("stop: "));
  const std::string known = readFile(scratch.path("known.yaml"));
  EXPECT_TRUE(holds(scratch.run("etcdlint absent --write-baseline known.yaml").err,
                    "is not written, since the check is incomplete"));
  EXPECT_EQ(readFile(scratch.path("known.yaml")), known);
  scratch.write("mine.yaml", "a: 1\n");
  EXPECT_TRUE(holds(scratch.run("etcdlint --write-baseline mine.yaml" + input).err, "is not a baseline"));
  EXPECT_EQ(scratch.run("etcdlint $ROOT/fixtures/healthy --baseline mine.yaml").code, 2);
}

// What users have stored in format 1 must open in every later release.
TEST_F(Configuration, AStoredBaselineStillMatches) {
  scratch.write("known.yaml",
                "formatVersion: 1\nfindings:\n  - {rule: endpoint-is-learner, subject: master-2, severity: "
                "error, fingerprint: \"44145576fadf6673\"}\n");
  EXPECT_EQ(scratch.run("etcdlint $ROOT/fixtures/learner-endpoint --baseline known.yaml").code, 0);
}

TEST_F(Configuration, TheDocumentedExampleFitsTheSchemaAndLoads) {
  const std::string page = readFile(ETCDLINT_ROOT "/docs/configuration.md");
  const size_t begin = page.find("```yaml\n") + 8;
  const std::string example = page.substr(begin, page.find("```", begin) - begin);
  const auto validate = [this](const std::string& yaml) {
    Problems problems;
    scratch.write("config.json", toJson(readEmbedded(decodeText("", yaml), problems)));
    return scratch.run("/usr/bin/python3 -m jsonschema -i config.json $ROOT/schemas/config.schema.json").code;
  };
  EXPECT_EQ(validate(example), 0);
  EXPECT_NE(validate(replaceAll(example, "reason:", "why:")), 0);
  scratch.write(".etcdlint.yaml", example);
  scratch.write(
      "etcdlint-rules/a.yaml",
      "{formatVersion: 1, id: site-a, summary: s, severity: note, checks: [{assert: 'true', message: m}]}");
  EXPECT_EQ(scratch.run("etcdlint rules").err, "");
}

}  // namespace

}  // namespace etcdlint::test
