#include "ruletest/test_input.h"
#include "support/support.h"

// Tests the fields that the rules on endpoints, revisions, upgrades, storage and manifests rely on.

namespace etcdlint::test {
namespace {

TEST(EndpointFields, AnEndpointIsAVoterOnlyIfItsMemberVotes) {
  const MemoryFiles files = builtInFixture("learner-endpoint");
  const std::string voters = "cluster.endpointConfigMap.endpoints.map(e, e.isVoter)";
  EXPECT_EQ(evaluateOn(files, voters), "[true,true,false]");
  EXPECT_EQ(evaluateOn(edited(files, "*/configmaps.yaml", ": 10.0.0.11", ": 10.9.9.9"), voters),
            "[true,false,false]");
  EXPECT_TRUE(holds(evaluateOn(without(files, "etcd_info/*"), voters), "unknown"));
}

TEST(EndpointFields, OnlyAListOfNodesAwaitsAMember) {
  MemoryFiles files = builtInFixture("healthy");
  files["etcd_info/member_list.json"] =
      R"({"header":{"cluster_id":1},"members":[{"ID":1,"name":"master-0","peerURLs":["https://10.0.0.10:2380"]}]})";
  const std::string awaiting = "cluster.endpointConfigMap.endpoints.map(e, e.isAwaitingMember)";
  EXPECT_EQ(evaluateOn(files, awaiting), "[false,false,false]");
  EXPECT_EQ(evaluateOn(edited(files, "*/clusterversions*", "4.18.12", "4.9.12"), awaiting),
            "[false,true,true]");
}

TEST(EndpointFields, AnEntryWithAWrongAddressBelongsToTheMemberInItsKey) {
  const MemoryFiles files = builtInFixture("healthy");
  const auto entriesAfter = [&files](std::string_view entry) {
    return evaluateOn(edited(files, "*/configmaps.yaml", "11ad: 10.0.0.12", entry),
                      "cluster.members.map(m, cluster.endpointConfigMap.hasEntryFor(m))");
  };
  EXPECT_EQ(entriesAfter("11ad: 10.9.9.9"), "[true,true,true]");
  EXPECT_EQ(entriesAfter("11ae: 10.9.9.9"), "[true,true,false]");
}

TEST(OperatorFields, ListsEachRevisionInUseOnce) {
  const std::string revisions =
      "cluster.operator.rollouts.filter(r, r.name == 'etcd').map(r, r.revisionsInUse)";
  EXPECT_EQ(evaluateOn(builtInFixture("healthy"), revisions), "[[5]]");
  EXPECT_EQ(evaluateOn(builtInFixture("missing-variables"), revisions), "[[5,3]]");
}

TEST(OperatorFields, AGuardIsUnreadyOnlyIfThatIsProven) {
  const MemoryFiles files = builtInFixture("address-changed");
  const std::string nodes = "cluster.operator.nodesWithUnreadyGuard.map(n, n.name)";
  EXPECT_EQ(evaluateOn(files, nodes), R"(["master-2"])");
  EXPECT_EQ(evaluateOn(without(files, "namespaces/*"), nodes), "[]");
}

TEST(MasterFields, TheBackendSelectsTheStore) {
  EXPECT_EQ(evaluateOn(builtInFixture("storage-migration"), "cluster.masters.map(m, m.store)"),
            R"(["v3","v3","v2"])");
}

TEST(ManifestFields, OnlyAValidManifestIsADuplicate) {
  const std::string path = "etc/kubernetes/manifests/etcd.yaml";
  const std::string pod =
      "apiVersion: v1\nkind: Pod\nmetadata: {name: etcd}\nspec: {containers: [{name: etcd}]}\n";
  const std::string fields =
      "cluster.nodeFiles.map(f, f.manifests.map(m, [m.isValid, m.definesEtcd, m.hasDuplicate]))";
  EXPECT_TRUE(
      holds(evaluateOn({{path, pod}, {path + ".bak", pod}}, fields), "[true,true,true],[true,true,true]"));
  EXPECT_TRUE(
      holds(evaluateOn({{path, pod}, {path + ".bak", "{"}}, fields), "[true,true,false],[false,true,true]"));
}

}  // namespace
}  // namespace etcdlint::test
