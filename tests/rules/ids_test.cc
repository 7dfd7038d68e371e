#include <re2/re2.h>

#include "base/strings.h"
#include "etcdlint/admit.h"
#include "rules/rule_set.h"
#include "ruletest/test_input.h"
#include "source/built_in.h"
#include "support/support.h"

namespace etcdlint::test {
namespace {

std::string ruleNamed(const std::string& id, const std::string& keys) {
  return "formatVersion: 1\nid: " + id + "\nsummary: s\nseverity: error\n" + keys + "\n---\n";
}

RuleSet ruleSetOf(const Scratch& scratch, const std::string& text, bool withBuiltIns = false,
                  const Strings& select = {}) {
  scratch.write("rules.yaml", text);
  RuleSet rules = RuleSet::load({withBuiltIns, {scratch.path("rules.yaml")}, select, {}, {}});
  EXPECT_EQ(describeAll(rules.problems()), "");
  return rules;
}

// Returns the exit code of `admit` for moving master-1 to 10.9.9.9.
int admitMove(const std::string& rule) {
  const Scratch scratch;
  scratch.write("in", builtInFixture("healthy"));
  scratch.write("in/namespaces/openshift-etcd/pods/etcd-master-1/etcd/etcd/logs/current.log",
                "2025-06-02T09:01:00Z ouch\n");
  const Report report = admit(ruleSetOf(scratch, rule), {{scratch.path("in")}, kSoonAfterCapture},
                              {{{Step::Kind::SetAddress, "master-1=10.9.9.9"}}});
  return exitCode(report, Severity::Error);
}

TEST(RuleIds, DoNotDecideWhetherAFindingComesFromLogs) {
  const std::string ofNodes =
      "checks: [{forEach: {n: cluster.nodes}, assert: n.address != '10.9.9.9', message: m}]";
  const std::string ofLines =
      "signatures: {ouch: {pattern: ouch, containers: [etcd]}}\nvariables: {lines: signatures.ouch}\n"
      "checks: [{forEach: {s: lines}, assert: s.log.node.address != '10.9.9.9', message: m}]";
  for (const char* id : {"site-subnet", "log-subnet"}) {
    EXPECT_EQ(admitMove(ruleNamed(id, ofNodes)), 1) << id;
    EXPECT_EQ(admitMove(ruleNamed(id, ofLines)), 0) << id;
  }
}

TEST(RuleIds, DoNotDecideWhichColumnARuleFills) {
  const auto envCell = [](const std::string& id, const std::string& keys) {
    const std::string rule =
        ruleNamed(id, keys + "checks: [{forEach: {n: cluster.nodes}, assert: false, node: n, message: m}]");
    return checkFiles(builtInFixture("healthy"), rule).overview.nodes.at(0).env.text;
  };
  EXPECT_EQ(envCell("site-a", "column: env\n"), "error");
  EXPECT_EQ(envCell("env-a", ""), "-");
}

TEST(RuleIds, AnOutageIsKnownEvenIfItsRuleDoesNotRun) {
  const Scratch scratch;
  const std::string check = "\nchecks: [{assert: true, message: m}]";
  const auto explainsOutage = [&](const std::string& symptom, bool withBuiltIns) {
    const std::string text = ruleNamed("cause", "explains: [" + symptom + "]" + check) +
                             ruleNamed("site-down", "outage: true" + check) + ruleNamed("site-slow", check);
    return ruleSetOf(scratch, text, withBuiltIns, {"cause"}).loaded().rules.at(0).explainsOutage;
  };
  EXPECT_TRUE(explainsOutage("member-unhealthy", true));
  EXPECT_TRUE(explainsOutage("member-unhealthy", false));
  EXPECT_TRUE(explainsOutage("site-down", false));
  EXPECT_FALSE(explainsOutage("site-slow", false));
  EXPECT_FALSE(explainsOutage("db-alarm", true));
}

// Returns the parts of a report that a rule's id could affect, without the prefix that renames a rule.
Strings meaningOf(const Report& report) {
  Strings lines = {std::to_string(exitCode(report, Severity::Error))};
  for (const Finding& f : report.findings) {
    lines.push_back(replaceAll(f.rule, "renamed-", "") + " " + f.subject + " " +
                    std::string(nameOf(f.severity)) + (f.counts() ? " counts " : " ") +
                    std::to_string(f.causedBy.size()));
  }
  for (const NodeRow& row : report.overview.nodes)
    lines.push_back(join({row.env.text, row.member.text, row.endpoints.text, row.peerCertificate.text}, " "));
  return lines;
}

TEST(RuleIds, RenamingEveryBuiltInRuleChangesNothingElse) {
  const RE2 id("\\b(" + join(idsOf(builtInRules().loaded().rules), "|") + ")([,\\]\\n])");
  std::string text;
  for (const BuiltInFile& file : builtInRuleFiles()) text += std::string(file.bytes) + "\n---\n";
  RE2::GlobalReplace(&text, id, R"(renamed-\1\2)");
  const Scratch scratch;
  const RuleSet renamed = ruleSetOf(scratch, text);
  const AdmitOptions replacement = {
      {{Step::Kind::RemoveMember, "master-2"}, {Step::Kind::AddMember, "master-2=https://10.0.0.99:2380"}}};
  for (const std::string fixture : {"healthy", "address-changed", "missing-variables", "learner-endpoint"}) {
    scratch.write(fixture, builtInFixture(fixture));
    const Input input = {{scratch.path(fixture)}, kSoonAfterCapture};
    EXPECT_EQ(meaningOf(check(renamed, input)), meaningOf(check(builtInRules(), input))) << fixture;
    EXPECT_EQ(meaningOf(admit(renamed, input, replacement)),
              meaningOf(admit(builtInRules(), input, replacement)))
        << fixture;
  }
}

}  // namespace
}  // namespace etcdlint::test
