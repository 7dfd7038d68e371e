#include "model/cluster.h"

#include <set>

#include "base/strings.h"
#include "distribution/flag_table.h"
#include "evidence/overlay.h"
#include "ruletest/test_input.h"
#include "scan/gather.h"
#include "source/walk.h"
#include "support/support.h"

namespace etcdlint::test {
namespace {

// Computes every field of every record that it can reach, and compares it with its declaration.
class TypeWalk {
 public:
  void visit(const Value& value, std::string_view declared, const std::string& field) {
    if (value.isUnknown()) return;
    const DeclaredType type(declared);
    EXPECT_TRUE(type.matchesKindOf(value)) << field << " is " << value.typeName() << ", not " << declared;
    if (value.isString() && !type.values.empty()) {
      EXPECT_EQ(std::ranges::count(type.values, value.str()), 1) << field << " is '" << value.str() << "'";
    }
    if (value.isString() && type.isFlag) {
      EXPECT_TRUE(isFlagOfAnyRelease(value.str())) << field << " is '" << value.str() << "'";
    }
    if (!type.element.empty()) {
      for (const Value& item : value.items()) visit(item, type.element, field);
    }
    if (const Record* record = value.asRecord()) visitFields(*record);
  }

 private:
  void visitFields(const Record& record) {
    if (!seen_.insert(&record).second) return;
    for (const Field& field : record.type().fields) {
      if (!field.isMethod())
        visit(record.get(field), field.type, std::string(record.type().name) + "." + std::string(field.name));
    }
  }

  std::set<const Record*> seen_;
};

TEST(Model, EveryFieldHasItsDeclaredType) {
  const MemoryFiles healthy = builtInFixture("healthy");
  for (const MemoryFiles& files :
       {healthy, builtInFixture("missing-variables"), builtInFixture("learner-endpoint"),
        builtInFixture("address-changed"), builtInFixture("kubeadm"), builtInFixture("openshift-nodes"),
        builtInFixture("restore-split"), builtInFixture("storage-migration"),
        without(healthy, "cluster-scoped-resources/*"), without(healthy, "namespaces/*"), MemoryFiles()}) {
    const Overlay overlay(gather(files, {}));
    const Cluster cluster(overlay);
    TypeWalk().visit(Value::record(&cluster), "Cluster", "cluster");
  }
}

TEST(Model, JoinsNodesMembersAndInstances) {
  expectValues(
      builtInFixture("healthy"),
      {{"cluster.nodes.map(n, n.member.hexId)",
        R"(["1a2b3c4d5e6f7081","e5d4c3b2a1908f7d","c0ffee0ddba11ad"])"},
       {"cluster.members[1].id == 0xe5d4c3b2a1908f7du", "true"},
       {"cluster.members.filter(m, m.isLeader).map(m, m.node.address)", R"(["10.0.0.10"])"},
       {"cluster.revisions.map(r, r.isInUse)", "[false,true,true]"},
       {"cluster.nodes[1].instance.setting('initial-advertise-peer-urls')", R"("https://10.0.0.11:2380")"},
       {"cluster.nodes[1].instance.setting('name')", R"("master-1")"},
       {"cluster.nodes[1].instance.setting('initial-cluster')",
        R"({"unknown":["values that a script computes at run time"]})"},
       {"cluster.instances.filter(i, i.source == 'template' && i.stage == 'current').map(i, "
        "i.setting('name'))",
        R"(["master-0","master-1","master-2"])"}});
}

TEST(Model, TheServiceNetworkPicksTheAddress) {
  const MemoryFiles dual = builtInFixture("healthy-dual-stack");
  EXPECT_EQ(evaluateOn(dual, "cluster.nodes[0].address"), R"("10.0.0.10")");
  EXPECT_EQ(evaluateOn(edited(dual, "*/networks/*", "  - 172.30.0.0/16\n", ""), "cluster.nodes[0].address"),
            R"("fd00:1::10")");
}

TEST(Model, AFailedJoinIsNullOnlyAgainstACompleteList) {
  const MemoryFiles stranger =
      edited(builtInFixture("healthy"), "*/configmaps.yaml", "11ad: 10.0.0.12", "11ad: 10.9.9.9");
  const std::string member = "cluster.endpointConfigMap.endpoints[2].member";
  EXPECT_EQ(evaluateOn(stranger, member), "null");
  EXPECT_EQ(evaluateOn(without(stranger, "etcd_info/*"), member), R"({"unknown":["the etcd member list"]})");
}

TEST(Model, AMaskedAddressIsUnknown) {
  for (const std::string mask : {"'***HIDDEN***'", "X.X.X.223", "<redacted>"}) {
    EXPECT_EQ(evaluateOn(edited(builtInFixture("healthy"), "*/master-0.yaml", "10.0.0.10", mask),
                         "cluster.nodes[0].address"),
              R"({"unknown":["addresses that are not masked"]})");
  }
}

TEST(Model, TheNewerCopyOfAnObjectWins) {
  const auto node = [](const std::string& version) {
    return "{apiVersion: v1, kind: Node, metadata: {name: a, resourceVersion: '" + version + "'}}";
  };
  for (const MemoryFiles& files : {MemoryFiles{{"a.yaml", node("9")}, {"b.yaml", node("10")}},
                                   MemoryFiles{{"a.yaml", node("10")}, {"b.yaml", node("9")}}}) {
    EXPECT_EQ(evaluateOn(files, "objects('v1', 'Node').exists(n, n.metadata.resourceVersion == '10')"),
              "true");
  }
}

TEST(Model, FindsTheDumpAtAnyDepthAndDoesNotOpenItsArchives) {
  MemoryFiles nested = {{"case/must-gather.local.1/image/older.tar.gz", "not opened"}};
  for (const auto& [path, bytes] : builtInFixture("healthy"))
    nested["case/must-gather.local.1/image/" + path] = bytes;
  expectValues(nested, {{"cluster.nodes.size()", "3"}, {"string(now)", R"("2025-06-02T09:30:00Z")"}});
}

TEST(Model, ADamagedFileIsAProblemAndNeverAShortList) {
  MemoryFiles files = builtInFixture("healthy");
  std::string& secrets = files["namespaces/openshift-etcd/core/secrets.yaml"];
  secrets.resize(secrets.rfind("- apiVersion"));
  const Report report = checkFiles(files);
  EXPECT_TRUE(holds(describeAll(report.problems), "is cut off"));
  EXPECT_EQ(findingsOf(report), Strings());
  EXPECT_EQ(statusOf(report, "cert-missing-for-node"), "skipped");
  EXPECT_EQ(statusOf(report, "env-undefined"), "passed");
}

TEST(Model, AMemberIdThatLostDigitsIsRefused) {
  const MemoryFiles files = {
      {"m.json", R"({"members":[{"ID":1.6561076443232440e+19,"peerURLs":["https://a:2380"]}]})"}};
  EXPECT_TRUE(
      holds(evaluateOn(files, "cluster.members"), "m.json:1:19: this ID is not a whole 64-bit number"));
}

}  // namespace
}  // namespace etcdlint::test
