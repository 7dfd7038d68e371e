#include "ruletest/test_input.h"
#include "support/support.h"

namespace etcdlint::test {
namespace {

// In this cluster, `n.member.status` is unknown and `n.instance.setting('wal-dir')` is null.
Report judgeMasterOne(const std::string& check, const std::string& ruleKeys = "") {
  return checkFiles(
      without(builtInFixture("healthy"), "etcd_info/endpoint_*"),
      "formatVersion: 2\nid: a\nsummary: s\nseverity: error\n" + ruleKeys +
          "checks:\n- forEach: {n: \"present(cluster.nodes).filter(x, x.name == 'master-1')\"}\n"
          "  variables: {u: dyn(n).member.status.dbSize > 0, nothing: dyn(null)}\n"
          "  assert: false\n  " +
          check + "\n");
}

std::string outcomeOf(const Report& report) {
  const bool isRuleFault = !report.problems.empty() && report.problems.front().file == "rule.yaml";
  return isRuleFault ? report.problems.front().message : statusOf(report, "a");
}

TEST(Unless, CountsOnlyAProvenException) {
  expectEach([](const std::string& keys) { return outcomeOf(judgeMasterOne("message: m\n  " + keys)); },
             {{"unless: n.name == 'master-1'", "not-applicable"},
              {"unless: n.name == 'master-0'", "failed"},
              {"unless: u", "failed"},
              {"unless: '!u'", "failed"},
              {"unless: [u, false, true]", "not-applicable"},
              {"when: u\n  unless: true", "not-applicable"},
              {"when: u\n  unless: u", "skipped"},
              {"when: nothing.a\n  unless: nothing == null", "not-applicable"},
              {"when: false\n  unless: 1 / 0 == 1", "not-applicable"},
              {"unless: 1 / 0 == 1", "rule a could not be evaluated: division by zero"}});
}

TEST(Unless, IsNullSafe) {
  expectEach(
      [](const std::string& text) {
        return outcomeOf(judgeMasterOne("message: m\n  unless: \"" + text + "\""));
      },
      {{"nothing", "failed"},
       {"nothing.a.b", "failed"},
       {"!nothing.a", "failed"},
       {"nothing.a != 1", "failed"},
       {"nothing > 1", "failed"},
       {"!nothing.startsWith('a')", "failed"},
       {"nothing.all(x, true)", "failed"},
       {"![nothing].exists(x, x.a)", "failed"},
       {"!known(nothing.a)", "failed"},
       {"nothing.a && true", "failed"},
       {"nothing.a || true", "not-applicable"},
       {"[nothing, {'a': true}].exists(x, x.a)", "not-applicable"},
       {"nothing == null", "not-applicable"}});
}

TEST(Unless, OnARuleMakesItNotApplicable) {
  expectEach([](const std::string& keys) { return outcomeOf(judgeMasterOne("message: m", keys + "\n")); },
             {{"unless: '!cluster.isSingleNode'", "not-applicable"},
              {"unless: cluster.statuses.isEmpty()", "failed"},
              {"appliesTo: cluster.statuses.isEmpty()\nunless: true", "not-applicable"},
              {"appliesTo: cluster.statuses.isEmpty()\nunless: false", "skipped"}});
}

TEST(Cases, TheFirstProvenOneIsUsed) {
  const auto wording = [](const std::string& keys) {
    const Report report = judgeMasterOne(keys, "params: {p: 7}\nfix: rule {{ params.p }}\n");
    if (!report.problems.empty()) return report.problems.front().message;
    std::string text = report.findings.at(0).message + "|" + report.findings.at(0).fix;
    for (const Location& location : report.findings.at(0).locations) text += "|" + location.label;
    return text;
  };
  expectEach(
      wording,
      {{"message: [{when: u, text: a}, {when: nothing.a, text: b}, {when: true, text: '{{ n }}'}, {text: d}]",
        "master-1|rule 7|"},
       {"message: m\n  fix: [{when: u, text: a}, {text: b}]", "m|b|"},
       {"message: m\n  fix: [{when: u, text: a}]", "m|rule 7|"},
       {"message: m\n  evidence: [{when: u, at: n, label: a}, {when: true, at: n, label: [{when: u, text: "
        "b}, {text: c}]}]",
        "m|rule 7|c"},
       {"message: [{when: u, text: a}]", "the last case is the default, so it must have no 'when'"},
       {"message: [{text: a}, {text: b}]", "only the last case may have no 'when'"},
       {"message: []", "expected a list of 1 to 50 cases"}});
}

TEST(Cases, GiveAVariableItsValue) {
  const Report report =
      judgeMasterOne("message: '{{ a + 1 }} {{ b }}'",
                     "variables:\n  a: {cases: [{when: cluster.statuses.isEmpty(), value: 1}, {when: true, "
                     "value: 2}, {value: 3}]}\n"
                     "  b: {cases: [{when: a == 2, text: 'of {{ cluster.nodes }}'}, {value: \"'none'\"}]}\n");
  ASSERT_EQ(outcomeOf(report), "failed");
  EXPECT_EQ(report.findings.at(0).message, "3 of master-0, master-1, master-2");
}

TEST(Advice, AFindingHasItsDistributionsAndExplainHasThemAll) {
  const std::string rule =
      "formatVersion: 2\nid: a\nsummary: s\nseverity: error\n"
      "fix: '{{ cluster.advice.renewCertificate }} {{ 1 + 1 }}'\nchecks: [{assert: false, message: m}]\n";
  const std::string fix = checkFiles(builtInFixture("kubeadm"), rule).findings.at(0).fix;
  EXPECT_TRUE(holds(fix, "kubeadm certs renew"));
  EXPECT_TRUE(fix.ends_with(" 2") && !holds(fix, "OpenShift")) << fix;
  const Scratch scratch;
  scratch.write("r.yaml", rule);
  const std::string explanation = scratch.run("etcdlint explain a --rules r.yaml").out;
  for (const char* part : {"kubeadm certs renew", "On OpenShift", "{{ 1 + 1 }}"})
    EXPECT_TRUE(holds(explanation, part));
}

TEST(FormatVersion, EachRefusesWhatBelongsToTheOther) {
  EXPECT_EQ(
      outcomeOf(judgeMasterOne("message: m\n  when: shown(u)")),
      "formatVersion 2 has no shown(); use 'unless' for an exception, isTrue(condition) for a condition, "
      "or present(list) for a list");
  const std::string head = "formatVersion: 1\nid: a\nsummary: s\nseverity: error\nfix: '{{ as written }}'\n";
  EXPECT_EQ(outcomeOf(checkFiles(builtInFixture("healthy"),
                                 head + "checks: [{unless: true, assert: false, message: m}]")),
            "'unless' is allowed here only with formatVersion: 2");
  const Report report =
      checkFiles(builtInFixture("healthy"),
                 head +
                     "variables: {known: '[1]', present: known.size(), isTrue: shown(present == 2)}\n"
                     "checks: [{assert: isTrue, message: m}]");
  EXPECT_EQ(report.findings.at(0).fix, "{{ as written }}");
}

TEST(MissingEvidence, FunctionsTestForIt) {
  expectValues(
      {}, {{"[isTrue(cluster.version == 'x'), isTrue(dyn(null).a), isTrue(true)]", "[false,false,true]"},
           {"[known(cluster.version), known(cluster.nodes), known([]), known(dyn(null))]",
            "[false,false,true,true]"},
           {"[present(cluster.nodes), present(cluster.version.split('.')), present([1])]", "[[],[],[1]]"},
           {"[known(cluster.nodes.isEmpty()), (cluster.nodes.map(n, 1) + [1]).isEmpty()]", "[false,false]"},
           {"[[].isEmpty(), ''.isEmpty(), {}.isEmpty(), 'a'.isEmpty(), {1: 2}.isEmpty()]",
            "[true,true,true,false,false]"},
           {"present(dyn(1))", "error: present() takes a list, found int"},
           {"isTrue(dyn(1))", "error: expected a bool, found int"}});
}

}  // namespace
}  // namespace etcdlint::test
