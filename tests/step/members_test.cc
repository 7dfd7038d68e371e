#include <fmt/format.h>

#include "admission.h"
#include "base/strings.h"
#include "ruletest/backup_maker.h"
#include "ruletest/test_input.h"
#include "source/walk.h"
#include "support/property.h"

namespace etcdlint::test {
namespace {

const std::string kReplace =
    "--remove-member master-2 --add-learner master-2=https://10.0.0.12:2380 --promote master-2";

MemoryFiles withDeadMember() {
  return edited(builtInFixture("healthy"), "*/endpoint_health.json", R"(10.0.0.12:2379","health":true)",
                R"(10.0.0.12:2379","health":false)");
}

TEST_F(Admit, OneMemberOfThreeMayBeDownButNotTwo) {
  given("healthy");
  expectOutcomes({{"--drain master-0", "0"},
                  {"--drain master-0 --drain master-0", "0"},
                  {"--drain master-0 --drain master-1", "1 member-quorum-lost"},
                  {"--drain master-0 --remove-member master-1", "1 member-quorum-lost"},
                  {"--drain master-0 --add-member new=https://10.0.0.13:2380", "1 member-quorum-lost"},
                  {"--drain master-0 --add-learner new=https://10.0.0.13:2380", "1 member-unhealthy"},
                  {"--add-learner new=https://10.0.0.13:2380 --drain master-0", "0"}});
  EXPECT_EQ(exitCode(reportOn("--drain master-0"), Severity::Warning), 0);
}

TEST_F(Admit, TheVotersThatAnAdditionNeedsDependOnTheRelease) {
  const auto outcomeWith = [this](int voters, const std::string& version) {
    std::string members;
    std::string statuses;
    for (int i = 1; i <= voters; ++i) {
      members +=
          fmt::format("{0}a, started, m{0}, https://10.0.0.{0}:2380, https://10.0.0.{0}:2379, false\n", i);
      statuses += fmt::format("https://10.0.0.{0}:2379, {0}a, {1}, 25 kB, {2}, false, 2, 9, 9, \n", i,
                              version, i == 1);
    }
    given(MemoryFiles{{"members.txt", members}, {"status.txt", statuses}});
    return outcomeOf("--drain m2 --add-learner new=https://10.0.0.9:2380");
  };
  for (const char* version : {"3.4.23", "3.5.9", "3.5.27", "3.6.10"})
    EXPECT_EQ(outcomeWith(5, version), "1 member-unhealthy") << version;
  for (const char* version : {"3.5.30", "3.6.11", "3.7.1"}) {
    EXPECT_EQ(outcomeWith(5, version), "0") << version;
    EXPECT_EQ(outcomeWith(3, version), "1 member-unhealthy") << version;
  }
}

TEST_F(Admit, ADeadMemberIsReplacedStepByStep) {
  given(withDeadMember());
  expectOutcomes({{"--drain master-2", "0"},
                  {"--drain master-1", "1 member-quorum-lost"},
                  {"--remove-member master-1", "1 member-quorum-lost"},
                  {"--remove-member c0ffee0ddba11ad", "0"},
                  {"--remove-member master-2 --drain master-0", "1 member-quorum-lost"},
                  {"--remove-member master-2 --delete Node/master-2", "0"},
                  {"--remove-member master-2 --add-member master-2=https://10.0.0.12:2380", "0"},
                  {"--remove-member master-2 --add-member master-2=https://10.0.0.99:2380",
                   "1 member-peer-url-mismatch member-unstarted"},
                  {"--add-learner master-2=https://10.0.0.12:2380", "1 member-duplicate"},
                  {kReplace + " --drain master-0", "0"}});
  EXPECT_EQ(changed(kReplace, Change::Resolved),
            (Strings{"member-quorum-at-risk cluster", "member-unhealthy master-2"}));
  EXPECT_EQ(changed("--drain master-1", Change::Existing),
            (Strings{"member-quorum-at-risk cluster", "member-unhealthy master-2"}));
}

TEST_F(Admit, ASecondMemberMustJoinAsALearner) {
  given("healthy-single-node");
  expectOutcomes({{"--add-member b=https://10.0.0.11:2380", "1 member-quorum-lost"},
                  {"--add-learner b=https://10.0.0.11:2380 --promote b", "0"},
                  {"--add-learner b=https://10.0.0.11:2380 --add-learner c=https://10.0.0.12:2380",
                   "1 member-too-many-learners"}});
  given(
      MemoryFiles{{"members.txt", "1a, started, a, https://10.0.0.1:2380, https://10.0.0.1:2379, false\n"}});
  expectOutcomes({{"--add-member b=https://10.0.0.2:2380", "1 member-quorum-lost"},
                  {"--add-learner b=https://10.0.0.2:2380", "0"}});
  expectRefusalsToJudge({{"--remove-member a", "a is the only voter"}});
}

TEST_F(Admit, AMemberIsNotAssumedToStartOnANodeWithAFault) {
  given("address-changed");
  expectOutcomes(
      {{"--remove-member master-2", "0"},
       {"--remove-member master-2 --add-learner master-2=https://10.0.0.66:2380 --promote master-2",
        "1 member-unstarted"}});
}

TEST_F(Admit, PromotingTheLearnerResolvesItsIncident) {
  given("learner-endpoint");
  EXPECT_EQ(outcomeOf("--promote master-2 --drain master-0"), "0");
  EXPECT_EQ(changed("--promote master-2", Change::Resolved).front(), "endpoint-is-learner master-2");
  EXPECT_EQ(changed("--promote master-2", Change::Existing), Strings());
}

TEST_F(Admit, ANodeMayNotLeaveItsCertificateButMayComeBack) {
  given("healthy");
  EXPECT_EQ(changed("--set-address master-2=10.0.0.66", Change::Introduced),
            (Strings{"cert-missing-secondary-ip master-2", "cert-peer-missing-ip master-2",
                     "cert-serving-missing-host master-2", "member-peer-url-mismatch master-2",
                     "member-quorum-at-risk cluster", "member-unhealthy master-2"}));
  given("healthy-ipv6");
  expectOutcomes({{"--set-address master-2=fd00:1::66", "1 member-peer-url-mismatch"},
                  {"--set-address master-2=FD00:1:0::12", "0"}});
  given("kubeadm");
  EXPECT_EQ(outcomeOf("--set-address cp-1=10.0.0.66"), "1 cert-peer-missing-ip");
  given("address-changed");
  EXPECT_EQ(changed("--set-address master-2=10.0.0.12", Change::Introduced), Strings());
  EXPECT_EQ(changed("--set-address master-2=10.0.0.12", Change::Resolved).size(), 4);
}

TEST_F(Admit, ARevisionMustHaveTheNodesVariables) {
  given("healthy");
  expectOutcomes({{"--install-revision master-2=3", "1 env-missing-for-node revision-incomplete"},
                  {"--install-revision master-2=5", "0"}});
  given("missing-variables");
  EXPECT_EQ(outcomeOf("--install-revision master-2=5"), "0");
  EXPECT_EQ(changed("--install-revision master-2=5", Change::Resolved).front(),
            "env-missing-for-node master-2");
}

TEST_F(Admit, ADamagedBackupIsRefusedEvenIfTheInputHoldsItToo) {
  MemoryFiles files = builtInFixture("kubeadm");
  files["bad/etcd-2025-06-01.db"] = makeSnapshot("3.6.0").substr(0, 9000);
  given(files);
  scratch.write("good/etcd-2025-06-01.db", makeSnapshot("3.6.0"));
  expectOutcomes({{"--restore @in1/bad", "1 backup-snapshot-damaged"}, {"--restore @good", "0"}});
  expectRefusalsToJudge({{"--restore @in1/cp-1", "contains no snapshot"},
                         {"--restore @good --drain cp-1", "no step after it"}});
  given("healthy");
  EXPECT_EQ(outcomeOf("--restore @good"), "1 backup-unpaired");
  expectRefusalsToJudge({{"--restore @good/etcd-2025-06-01.db", "needs the whole folder of a backup"}});
}

TEST_F(Admit, AStepThatCannotBeJudgedIsNeverAdmitted) {
  given("healthy");
  expectRefusalsToJudge(
      {{"", "there is no step"},
       {"--drain master-9",
        "there is no control-plane node 'master-9'; the input shows master-0, master-1, master-2"},
       {"--promote master-1", "master-1 is not a learner"},
       {"--add-member 10.0.0.13", "expected NAME=URL"},
       {"--add-member a=10.0.0.13", "expected a peer URL"},
       {"--set-address master-1=10.0.0.256", "is not an IP address"},
       {"--set-address master-1=fd00::1", "other address family"},
       {"--install-revision master-1=4", "there is no revision 4"}});
  given("kubeadm");
  expectRefusalsToJudge({{"--drain cp-1", "needs the etcd member list: etcdctl member list"},
                         {"--install-revision cp-1=1", "only OpenShift"}});
  given(without(kubeadmMembers(), "*/endpoint_*"));
  expectRefusalsToJudge(
      {{"--drain cp-1", "needs etcd's endpoint health, for quorum"}, {"--remove-member cp-1", "for quorum"}});
  given(edited(builtInFixture("healthy"), "*/endpoint_health.json", "true", "false"));
  expectRefusalsToJudge({{"--drain master-0", "no quorum before this step"},
                         {"--remove-member master-0", "no quorum before this step"}});
}

// The expected answer comes from counting the voters that are up.
TEST_F(Admit, AnyOrderOfDrainsAndRemovalsIsAdmittedExactlyWhileAMajorityRuns) {
  given("healthy");
  expectProperty(15, [this] {
    std::map<std::string, bool> isUpByVoter = {{"master-0", true}, {"master-1", true}, {"master-2", true}};
    Strings steps;
    bool isSafe = true;
    for (size_t left = 1 + below(4); left > 0 && isSafe; --left) {
      const size_t index = below(3);
      const std::string name = "master-" + std::to_string(index);
      if (!isUpByVoter.contains(name)) {
        steps.push_back("--add-member " + name + "=https://10.0.0.1" + std::to_string(index) + ":2380");
        isUpByVoter[name] = false;
      } else if (below(2) == 0 || isUpByVoter.size() == 1) {
        steps.push_back("--drain " + name);
        isUpByVoter[name] = false;
      } else {
        steps.push_back("--remove-member " + name);
        isUpByVoter.erase(name);
      }
      isSafe = 2 * std::ranges::count_if(isUpByVoter, [](const auto& voter) { return voter.second; }) >
               std::ssize(isUpByVoter);
      if (steps.back().starts_with("--add")) isUpByVoter[name] = true;
    }
    RC_ASSERT(outcomeOf(join(steps, " ")) == (isSafe ? "0" : "1 member-quorum-lost"));
  });
}

// Some files are parsed once and then released, but later states must still see their content.
TEST_F(Admit, EveryStateSeesAllTheEvidence) {
  MemoryFiles files = builtInFixture("healthy");
  files["monitoring/prometheus/rules.json"] = R"({"data": {"groups": [{"rules": []}]}})";
  files["cluster-scoped-resources/core/nodes/worker.yaml"] =
      "{apiVersion: v1, kind: Node, metadata: {name: worker}}";
  given(files);
  EXPECT_EQ(statusOf(reportOn("--drain master-0"), "upgrade-alert-firing"), "passed");
  EXPECT_EQ(outcomeOf("--drain master-0 --drain worker"), "0");
}

}  // namespace

}  // namespace etcdlint::test
