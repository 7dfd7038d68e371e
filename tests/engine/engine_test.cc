#include "base/strings.h"
#include "ruletest/test_input.h"
#include "source/walk.h"
#include "support/support.h"

namespace etcdlint::test {
namespace {

// A rule whose last line is line 4.
std::string ruleHead(const std::string& id) {
  return "formatVersion: 1\nid: " + id + "\nsummary: s\nseverity: error\n";
}

std::string nodeRule(const std::string& id, const std::string& assertion, const std::string& more = "") {
  return ruleHead(id) + more + "checks:\n- forEach: {n: cluster.nodes}\n  assert: " + assertion +
         "\n  node: n\n  message: '{{ n }} is at {{ n.address }}'\n---\n";
}

Report onHealthy(const std::string& rules) { return checkFiles(builtInFixture("healthy"), rules); }

TEST(RuleFormat, AMistakeIsAnErrorWithItsLine) {
  const auto problems = [](const std::string& rest) {
    return describeAll(onHealthy(ruleHead("a") + rest).problems);
  };
  const std::string check = "checks:\n- message: m\n";
  expectEachHolds(
      problems,
      {{check + "  asert: true", "rule.yaml:7:3: unknown key 'asert' in a check; did you mean 'assert'?"},
       {check, "a check needs 'assert'"},
       {check + "  assert: !cluster.installing", "rule.yaml:7:11: YAML reads a leading '!' as a tag"},
       {check + "  assert: true\n  assert: false", "rule.yaml:8:3: duplicate key 'assert'"},
       {check + "  assert: >-\n    true &&\n    cluster.nodse == []", "rule.yaml:9:13: "},
       {check + "  assert: true\n  severity: eror", "did you mean 'error'?"},
       {check + "  assert: true\n  fix: a {{ 1", "rule.yaml:8:10: this '{{' is not closed"},
       {check + "  assert: 1 / 0 == 1", "rule.yaml:7:11: rule a could not be evaluated"},
       {check + "  assert: 5", "expected a bool, found int"},
       {"checks: []", "at least one check"}});
  EXPECT_TRUE(holds(describeAll(onHealthy("formatVersion: 3\nnewKey: 1").problems),
                    "reads rules of formatVersion 1 to 2"));
}

TEST(Engine, GivesEachStatus) {
  const Report report =
      checkFiles(without(builtInFixture("healthy"), "etcd_info/endpoint_*"),
                 nodeRule("passes", "true") + nodeRule("fails", "n.name != 'master-1'") +
                     nodeRule("skips", "n.name == 'master-0' || n.member.status.dbSize > 0") +
                     nodeRule("fails-and-skips", "n.name != 'master-0' && n.member.status.dbSize > 0") +
                     nodeRule("elsewhere", "false", "appliesTo: cluster.isSingleNode\n"));
  expectEach([&report](const std::string& id) { return statusOf(report, id); },
             {{"passes", "passed"},
              {"fails", "failed"},
              {"skips", "skipped"},
              {"fails-and-skips", "failed"},
              {"elsewhere", "not-applicable"}});
  EXPECT_EQ(report.findings.at(0).message, "master-1 is at 10.0.0.11");
  EXPECT_TRUE(holds(report.missingEvidence.at(0).howToCollect, "etcdctl endpoint status"));
}

TEST(Engine, ABadRuleDoesNotStopTheOthers) {
  const Report report = onHealthy(nodeRule("bad", "n.nmae") + nodeRule("good", "n.name != 'master-1'"));
  EXPECT_EQ(findingsOf(report), Strings{"good master-1"});
  EXPECT_EQ(exitCode(report, Severity::Error), 1);
  EXPECT_EQ(exitCode(report, std::nullopt), 2);
}

TEST(Engine, ACauseFoldsSymptomsOfItsNodeAndOfTheCluster) {
  const Report report =
      onHealthy(nodeRule("a-symptom", "n.name == 'master-0'") +
                nodeRule("z-cause", "n.name != 'master-1'", "explains: [a-symptom, b-wide]\n") +
                ruleHead("b-wide") + "checks: [{assert: false, message: m}]");
  EXPECT_EQ(findingsOf(report),
            (Strings{"z-cause master-1", "a-symptom master-2", "a-symptom master-1", "b-wide cluster"}));
  EXPECT_EQ(causesOf(report), (Strings{"z-cause master-1", "a-symptom master-2"}));
}

TEST(Engine, WhatLeadsToAnOutageComesBeforeWhatIsUnwise) {
  const auto causesWith = [](const std::string& assertionOfMiddle) {
    return causesOf(onHealthy(nodeRule("a-unwise", "n.name != 'master-0'") +
                              nodeRule("down", assertionOfMiddle, "outage: true\n") +
                              nodeRule("middle", assertionOfMiddle, "explains: [down]\n") +
                              nodeRule("z-cause", "n.name != 'master-2'", "explains: [middle]\n")));
  };
  EXPECT_EQ(causesWith("n.name != 'master-1'"),
            (Strings{"z-cause master-2", "middle master-1", "a-unwise master-0"}));
  EXPECT_EQ(causesWith("true"), (Strings{"a-unwise master-0", "z-cause master-2"}));
}

TEST(Engine, AFingerprintSurvivesMovedLinesAndNewValues) {
  const std::string rule = nodeRule("a", "n.name == 'master-0'");
  const Report before = onHealthy(rule);
  const Report after =
      checkFiles(edited(builtInFixture("address-changed"), "*/nodes/*", "kind:", "\n\nkind:"), rule);
  EXPECT_EQ(before.findings.at(1).fingerprint, after.findings.at(1).fingerprint);
  EXPECT_NE(before.findings.at(0).fingerprint, before.findings.at(1).fingerprint);
}

TEST(Engine, AnAbsentFieldPointsAtItsParent) {
  const Report report =
      onHealthy(ruleHead("a") +
                "checks:\n- forEach: {o: \"objects('v1', 'Node')\"}\n  assert: has(o.metadata.uid)\n"
                "  message: m\n  evidence: [{at: o.metadata.uid}]");
  EXPECT_EQ(report.findings.at(0).locations.at(0).snippet.marked, "metadata");
}

TEST(Engine, ARuleNeverSeesASecretValue) {
  const MemoryFiles secret = {
      {"s.yaml", "{apiVersion: v1, kind: Secret, metadata: {name: a}, data: {k: aHVudGVyMg==}}"}};
  EXPECT_TRUE(holds(evaluateOn(secret, "objects('v1', 'Secret')[0].data.k"), "unknown"));
  const Report report =
      checkFiles(secret, ruleHead("a") +
                             "checks:\n- forEach: {s: \"objects('v1', 'Secret')\"}\n  assert: false\n"
                             "  message: '{{ s }}'\n  evidence: [{at: s.metadata.name}]");
  ASSERT_EQ(report.findings.size(), 1U);
  EXPECT_FALSE(holds(render(report, Format::Text), "aHVudGVy"));
}

TEST(Engine, ShownIgnoresMissingEvidence) {
  expectValues({}, {{"[shown(cluster.version == 'x'), shown(cluster.version != 'x'), shown(true)]",
                     "[false,false,true]"},
                    {"shown(cluster.nodes).size()", "0"},
                    {"shown(1 / 0 == 1)", evaluateOn({}, "1 / 0")},
                    {"shown(1)", "error: shown() takes a bool or a list, found int"},
                    {"[formatBytes(999), formatBytes(8589934592)]", R"(["999 B","8.6 GB"])"}});
}

TEST(Engine, CountsASignatureInTheLogsThatItIsBoundTo) {
  MemoryFiles files = builtInFixture("healthy");
  const std::string log =
      "2025-06-02T09:00:00Z fine\n2025-06-02T09:01:00Z ouch 1\n2025-06-02T09:03:00Z ouch 2\n";
  files["namespaces/openshift-etcd/pods/etcd-master-1/etcd/etcd/logs/current.log"] = log;
  files["namespaces/openshift-etcd/pods/etcd-master-2/setup/setup/logs/current.log"] = log;
  const Report report = checkFiles(
      files, ruleHead("a") +
                 "signatures: {ouch: {pattern: '(?P<n>ouch) .', containers: [etcd]}}\n"
                 "checks:\n- forEach: {s: signatures.ouch}\n  assert: s.count == 0\n  node: s.log.node\n"
                 "  message: '{{ s.group(\"n\") }} {{ s.tally }}'");
  ASSERT_EQ(findingsOf(report), Strings{"a master-1"});
  EXPECT_EQ(report.findings[0].message, "ouch 2 times, last at 09:03:00");
  EXPECT_EQ(report.findings[0].locations.at(0).line, 3);
}

}  // namespace
}  // namespace etcdlint::test
