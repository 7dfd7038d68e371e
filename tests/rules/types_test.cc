#include <fmt/core.h>

#include <chrono>

#include "base/strings.h"
#include "rules/rule_reader.h"
#include "ruletest/test_input.h"
#include "support/support.h"

namespace etcdlint::test {
namespace {

// Returns a rule over the nodes. The check's keys start on line 8.
std::string typedRule(const std::string& keys, int format = 2) {
  return fmt::format("formatVersion: {}\nid: a\nsummary: s\nseverity: error\n", format) +
         "params: {most: 3, names: [a], table: {a: 1}}\nchecks:\n- forEach: {node: cluster.nodes}\n  " +
         replaceAll(keys, "\n", "\n  ") + (contains(keys, "message:") ? "\n" : "\n  message: m\n");
}

std::string loadErrorsOf(const std::string& rule) {
  Problems problems;
  const size_t count = readRules(Text::file("r", rule), problems).size();
  EXPECT_EQ(count, problems.empty() ? 1U : 0U);
  return std::string(trim(describeAll(problems)));
}

std::string checkErrorsOf(const std::string& keys) { return loadErrorsOf(typedRule(keys)); }

TEST(RuleTypes, AnErrorHasItsLineAndColumn) {
  expectEach(
      checkErrorsOf,
      {{"assert: node.address != 5", "r:8:24: '!=' compares string with int, which are never equal"},
       {"assert: node.member != node.name",
        "r:8:23: '!=' compares Member with string, which are never equal"},
       {"assert: node.member.isHealthy", "r:8:16: 'node.member' may be null; test it with '!= null' first"},
       {"assert: node.name\nunless: 1",
        "r:8:16: expected a bool, found string\nr:9:11: expected a bool, found int"},
       {"assert: params.most == '3'", "r:8:23: '==' compares int with string, which are never equal"},
       {"assert: node in params.names", "r:8:16: 'in' does not apply to (Node, list<string>)"},
       {"assert: node.name in params.names && params.table.a == 'x'", ""},
       {"assert: true\nevidence: [{forEach: {x: node}, at: x}]", "r:9:28: expected a list, found Node"},
       {"assert: true\nmessage: a {{ formatBytes(node.name) }}",
        "r:9:17: 'formatBytes' does not apply to (string); use formatBytes(int)"}});
}

TEST(RuleTypes, TheModelsValuesFlagsAndGroupsAreChecked) {
  const auto errorsOf = [](const std::string& condition) {
    return loadErrorsOf(
        typedRule("assert: " + condition) +
        "signatures: {won: {pattern: 'elected (?P<leader>.)', containers: [etcd]}}\n"
        "variables: {i: 'cluster.instances[0]', lines: 'signatures.won.filter(s, s.isCurrent)'}\n");
  };
  expectEach(
      errorsOf,
      {{"i.stage != 'curent'", "r:8:22: this value is never 'curent'; did you mean 'current'?"},
       {"i.setting('heartbeat-intervall') == null",
        "r:8:21: 'heartbeat-intervall' is not a flag of any etcd release; did you mean "
        "'heartbeat-interval'?"},
       {"lines[0].group('leeder') == ''",
        "r:8:26: the signature has no capture group 'leeder'; did you mean 'leader'?"},
       {"i.stage != 'current' && i.setting('force-new-cluster-bump-amount') == lines[0].group('leader')",
        ""}});
}

TEST(RuleTypes, AGuardReachesTheLaterKeys) {
  for (const char* keys :
       {"when: node.member != null\nassert: node.member.isHealthy",
        "unless: node.member == null\nwhen: node.member.isStarted\nassert: node.member.isHealthy",
        "unless: node.member.isLearner\nassert: true",
        "assert: node.member == null || node.member.isHealthy\nmessage: '{{ node.member.name }}'",
        "variables: {m: node.member, ok: m.isHealthy, has: m != null}\nwhen: has\nassert: variables.ok && "
        "node.member.isStarted",
        "assert: true\nfix: [{when: node.member.isLearner, text: '{{ node.member.name }}'}]",
        "assert: true\nfix: [{when: node.member == null, text: a}, {text: '{{ node.member.name }}'}]",
        "variables: {v: {cases: [{when: node.member == null, text: a}, {value: node.member.name}]}}\nassert: "
        "v != ''",
        "assert: true\nevidence: [{when: node.member != null, at: node.member.name}]"})
    EXPECT_EQ(checkErrorsOf(keys), "") << keys;
  for (const char* keys :
       {"unless: node.member.isLearner\nassert: node.member.isHealthy",
        "unless: node.member != null\nassert: node.member.isHealthy",
        "variables: {ok: node.member.isHealthy}\nunless: ok\nassert: true",
        "assert: node.member != null\nmessage: '{{ node.member.name }}'",
        "assert: true\nfix: [{when: node.member.isLearner, text: a}, {text: '{{ node.member.name }}'}]",
        "assert: true\nevidence: [{when: node.member != null, at: node}, {at: node.member.name}]"})
    EXPECT_TRUE(holds(checkErrorsOf(keys), "'node.member' may be null")) << keys;
  const std::string usesTarget = typedRule("assert: target.version.startsWith('4')");
  EXPECT_EQ(loadErrorsOf(usesTarget + "appliesTo: target.version != null"), "");
  EXPECT_TRUE(holds(loadErrorsOf(usesTarget), "'target.version' may be null"));
}

TEST(RuleTypes, AFormatOneRuleRunsWithANotice) {
  const Scratch scratch;
  scratch.write("r.yaml", typedRule("when: shown(node.address != 5)\nassert: node.name != 'master-1'", 1) +
                              "tests: [{name: t, fixture: healthy, expect: [cluster]}]\n");
  const RuleSet rules = RuleSet::load({false, {scratch.path("r.yaml")}, {}, {}, {}});
  const std::string message =
      "rule a has a type error at column 28: '!=' compares string with int, which are never equal";
  EXPECT_EQ(describeAll(rules.problems()), "");
  EXPECT_EQ(rules.notices(), (std::vector<Notice>{{"rule-type", message, scratch.path("r.yaml"), 8}}));
  scratch.expectRuns({{"etcdlint test r.yaml", "note: r.yaml:8: " + message},
                      {"etcdlint test r.yaml", "1 passed, 0 failed\nexit 0"}});
}

TEST(RuleTypes, FormatOneRefusesOnlyUnknownNames) {
  for (const std::string condition :
       {"5", "params.most.a", "node.name.trim().a", "'a'.setting('b')", "node.?member.peerUrlAt('a')",
        "formatBytes()", "(cluster.nodes + cluster.nodes.filter(n, true)).exists(n, n.a)", "known(1, 2)",
        "isTrue()", "shown()"})
    EXPECT_EQ(loadErrorsOf(typedRule("assert: >-\n  " + condition, 1)), "") << condition;
  EXPECT_EQ(loadErrorsOf(typedRule("assert: node.adress", 1)),
            "r:8:16: Node has no field 'adress'; did you mean 'address'?");
}

TEST(RuleTypes, CheckingStaysFastOnAPathologicalRule) {
  std::string keys = "variables:\n  list0: '[node]'\n  path0: node\n  guard0: 'true'\n  use0: 'true'\n";
  for (int i = 1; i < 1500; ++i) {
    keys += fmt::format(
        "  list{0}: '[list{1}, list{1}]'\n  path{0}: path{1}.member.node\n  guard{0}: guard{1} && guard{1} "
        "&& path{0} != null\n"
        "  use{0}: use{1} || use{1} || path{0}.isLeaving\n",
        i, i - 1);
  }
  const auto start = std::chrono::steady_clock::now();
  EXPECT_EQ(loadErrorsOf(typedRule(keys + "assert: guard1499 && use1499", 1)), "");
  EXPECT_LT(std::chrono::steady_clock::now() - start, std::chrono::seconds(30));
}

}  // namespace
}  // namespace etcdlint::test
