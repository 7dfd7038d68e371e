#include <atomic>

#include "etcdlint/fleet.h"
#include "ruletest/test_input.h"
#include "support/support.h"

namespace etcdlint::test {
namespace {

TEST(Fleet, TextEndsWithTheRulesSortedByFailedClusters) {
  const Scratch scratch;
  scratch.write("good", builtInFixture("healthy"));
  scratch.write("moved", builtInFixture("address-changed"));
  scratch.write("new\x1b[2J", builtInFixture("learner-endpoint"));
  const Outcome outcome = scratch.run(
      "etcdlint --each good new* nowhere moved moved/ --select endpoint-is-learner,member-peer-url-mismatch");
  EXPECT_EQ(outcome.out.substr(outcome.out.rfind("== ")),
            "== 5 clusters · 3 with errors · 1 could not be checked in full\n\n"
            "RULE                      SEVERITY  FAILS ON  NOT CHECKED ON  FIRST\n"
            "member-peer-url-mismatch  error     2         1               moved\n"
            "endpoint-is-learner       error     1         1               new\\u001b[2J\n");
  EXPECT_EQ(outcome.code, 1);
}

TEST(Fleet, HoldsFewReportsAndSurvivesAnException) {
  Input fleet;
  fleet.jobs = 3;
  for (int i = 0; i < 500; ++i) fleet.paths.push_back(std::to_string(i));
  std::atomic<int> begun = 0;
  Strings taken;
  Problems problems;
  const auto judge = [&begun](const Input& one) {
    ++begun;
    return one.paths.at(0) == "40" ? throw std::bad_alloc() : Report();
  };
  judgeEach(fleet, judge, [&](const Report& report) {
    EXPECT_LE(begun - std::ssize(taken), 12);
    taken.push_back(report.input);
    problems.insert(problems.end(), report.problems.begin(), report.problems.end());
    return taken.size() < 400;
  });
  EXPECT_EQ(taken, Strings(fleet.paths.begin(), fleet.paths.begin() + 400));
  EXPECT_EQ(describeAll(problems), "40: could not be checked: out of memory\n");
}

}  // namespace

}  // namespace etcdlint::test
