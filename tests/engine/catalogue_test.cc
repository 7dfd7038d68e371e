#include <re2/re2.h>
#include "engine/rule_set.h"
#include "engine/test_input.h"
#include "engine/test_runner.h"
#include "etcdlint/authoring.h"
#include "model/log_facts.h"
#include "report/story.h"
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

class RuleTests : public testing::TestWithParam<std::string> {};

TEST_P(RuleTests, Pass) {
  const Rule& rule = *std::ranges::find(builtInRules().loaded().rules, GetParam(), &Rule::id);
  for (const RuleTest& test : rule.tests) {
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

// A pattern with no long literal is run on every line of every log.
TEST(Catalogue, EverySignatureCanBeFiltered) {
  std::vector<Signature> signatures = needsOf(builtInRules().loaded().rules).signatures;
  signatures.insert(signatures.end(), facts::all().begin(), facts::all().end());
  for (const Signature& signature : signatures) {
    for (const auto& pattern : signature.patterns)
      EXPECT_GE(requiredLiteral(pattern->pattern()).size(), PatternFilter::kMinLiteral) << pattern->pattern();
  }
}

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
