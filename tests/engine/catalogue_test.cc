#include <re2/re2.h>
#include "base/strings.h"
#include "etcdlint/authoring.h"
#include "messages/log_facts.h"
#include "read/document/packed.h"
#include "read/document/yaml.h"
#include "report/wording.h"
#include "rules/rule_reader.h"
#include "rules/rule_set.h"
#include "ruletest/test_input.h"
#include "ruletest/test_runner.h"
#include "source/built_in.h"
#include "support/support.h"

namespace etcdlint::test {
namespace {

TEST(Catalogue, EveryRuleHasAWhyAFixAFiringTestAndANearMiss) {
  EXPECT_EQ(describeAll(builtInRules().problems()), "");
  EXPECT_EQ(undertestedRules(builtInRules()), Strings());
  const std::vector<Rule>& rules = builtInRules().loaded().rules;
  EXPECT_EQ(rules.size(), builtInRuleFiles().size());
  for (const Rule& rule : rules) {
    EXPECT_FALSE(rule.why.empty() || rule.fix.empty()) << rule.id;
    const std::string family = rule.id.substr(0, rule.id.find('-'));
    EXPECT_EQ(rule.idSpan.text->name(), "<built-in>/" + family + "/" + rule.id + ".yaml");
    for (const Value& symptom : rule.explains)
      EXPECT_EQ(std::ranges::count(rules, symptom.str(), &Rule::id), 1)
          << rule.id << " explains " << symptom.str();
  }
}

std::string needsText(const InputPlan& inputPlan) {
  std::string text;
  for (const Collection& each : inputPlan.collections)
    text += each.group + " " + each.kind + " " + each.ns + "\n";
  for (const Signature& each : inputPlan.signatures)
    text += each.id + " " + std::to_string(each.patterns.size()) + "\n";
  return text;
}

TEST(Catalogue, AFixsCommandsStandApartAndWorkInOpenShiftsEtcdctlContainer) {
  const RE2 cramped(R"((?m)^\S.*\n    |^    .*\n\S)");
  for (const Rule& rule : builtInRules().loaded().rules) {
    EXPECT_FALSE(RE2::PartialMatch(rule.fix, cramped)) << rule.id << ": Markdown needs a blank line there";
    // etcdctl refuses a flag whose variable is set too.
    EXPECT_FALSE(contains(rule.fix, "--endpoints")) << rule.id;
  }
}

// A run does not check the built-in rules, so this test must.
TEST(Catalogue, EveryRuleReadsInFullAndNeedsWhatItsQuickReadingSays) {
  for (const Rule& rule : builtInRules().loaded().rules) {
    Problems problems;
    const std::vector<Rule> full = readRules(rule.idSpan.text, problems);
    ASSERT_EQ(describeAll(problems), "");
    EXPECT_EQ(needsText(rule.inputPlan), needsText(full.at(0).inputPlan));
    EXPECT_EQ(placeOf(rule.params), placeOf(full.at(0).params));
    EXPECT_EQ(compact(rule.params), compact(full.at(0).params));
  }
}

TEST(Catalogue, APackedDocumentKeepsItsValuesAndPlaces) {
  const TextPtr text =
      Text::file("f", "a: [-3, 18446744073709551615, 0.5, true, false, null, '', é]\nb: {c: {}}\n");
  Problems problems;
  const Value document = parseYaml(spanOf(text), YamlDialect::Rule, problems).at(0);
  const Value unpacked = unpackDocument(packDocument(document), text);
  EXPECT_EQ(compact(unpacked), compact(document));
  EXPECT_EQ(placeOf(unpacked["a"].items().at(7)), "1:59 é");
}

class RuleTests : public testing::TestWithParam<std::string> {};

TEST_P(RuleTests, Pass) {
  const Rule& rule = *std::ranges::find(builtInRules().loaded().rules, GetParam(), &Rule::id);
  for (const RuleTest& test : inFull(rule).tests) {
    if (const auto failure = runRuleTest(rule, test))
      ADD_FAILURE() << test.name << ": " << describe(*failure);
  }
}

Strings builtInIds() {
  Strings ids;
  for (const BuiltInFile& file : builtInRuleFiles()) {
    const size_t start = file.path.find('/') + 1;
    ids.emplace_back(file.path.substr(start, file.path.rfind('.') - start));
  }
  return ids;
}

INSTANTIATE_TEST_SUITE_P(Catalogue, RuleTests, testing::ValuesIn(builtInIds()));

TEST(Fixtures, TheAddressChangeReadsAsOneStory) {
  const Report report = checkFiles(builtInFixture("address-changed"));
  const CauseTree tree(report);
  Strings story;
  for (const Finding* finding = &report.findings.back(); finding != nullptr; finding = tree.causeOf(*finding))
    story.insert(story.begin(), finding->rule);
  EXPECT_EQ(story, (Strings{"member-peer-url-mismatch", "cert-peer-missing-ip", "log-peer-rejected",
                            "member-unhealthy", "member-quorum-at-risk", "upgrade-drain-blocked"}));
}

TEST(Fixtures, HealthyOnesGiveNoFinding) {
  for (const std::string name : {"healthy", "healthy-ipv6", "healthy-dual-stack", "healthy-single-node",
                                 "kubeadm", "openshift-nodes"}) {
    const Report report = checkFiles(builtInFixture(name));
    EXPECT_EQ(findingsOf(report), Strings()) << name;
    EXPECT_EQ(exitCode(report, Severity::Note), 0) << name;
  }
}

TEST(Fixtures, EachIncidentHasOneCause) {
  EXPECT_EQ(causesOf(checkFiles(builtInFixture("missing-variables"))),
            Strings{"env-missing-for-node master-2"});
  EXPECT_EQ(causesOf(checkFiles(builtInFixture("address-changed"))),
            Strings{"member-peer-url-mismatch master-2"});
  EXPECT_EQ(causesOf(checkFiles(builtInFixture("learner-endpoint"))),
            Strings{"endpoint-is-learner master-2"});
}

TEST(Fixtures, EachFaultOfTheRestoreAndTheMigrationIsNamed) {
  EXPECT_EQ(causesOf(checkFiles(builtInFixture("restore-split"))),
            (Strings{"manifest-duplicate master-1", "manifest-file-missing master-2",
                     "restore-pod-left master-0", "restore-pod-left master-1"}));
  EXPECT_EQ(causesOf(checkFiles(builtInFixture("storage-migration"))),
            (Strings{"storage-backend-not-etcd3 master-3", "storage-restart-before-config master-2"}));
}

}  // namespace
}  // namespace etcdlint::test
