#include "distribution/distribution.h"

#include <set>
#include <stdexcept>

#include "base/strings.h"
#include "distribution/evidence_kinds.h"
#include "distribution/missing.h"
#include "read/document/etcdctl.h"
#include "read/document/objects.h"
#include "read/document/yaml.h"
#include "read/shell/shell_trace.h"
#include "ruletest/test_input.h"
#include "support/support.h"

namespace etcdlint::test {
namespace {

MemoryFiles rancherNode(const std::string& product) {
  const std::string server = "/var/lib/rancher/" + product + "/server";
  return {{"cp-1" + server + "/db/etcd/config",
           "name: cp-1-1a2b3c4d\nlisten-peer-urls: https://10.0.0.1:2380\npeer-transport-security:\n  "
           "cert-file: " +
               server + "/tls/etcd/peer-server-client.crt\n"}};
}

std::string idOfDistribution(const MemoryFiles& files) {
  return evaluateOn(files, "cluster.distribution.id");
}

std::string howToGet(const Report& report, std::string_view id) {
  const auto found = std::ranges::find(report.missingEvidence, id, &MissingEvidence::id);
  return found != report.missingEvidence.end() ? found->howToCollect : "it is not missing";
}

std::string errorOfDistribution(const std::string& yaml) {
  Problems problems;
  try {
    readDistribution("new",
                     parseYaml(spanOf(Text::file("new.yaml", yaml)), YamlDialect::Rule, problems).at(0));
  } catch (const std::logic_error& error) {
    return error.what();
  }
  return "";
}

TEST(Distribution, EachIsRecognised) {
  const std::string node =
      "apiVersion: v1\nkind: Node\nmetadata: {name: a, annotations: {etcd.k3s.cattle.io/node-name: a-1}}\n";
  const std::string pod =
      "apiVersion: v1\nkind: Pod\nmetadata: {name: etcd, namespace: kube-system}\n"
      "spec: {containers: [{name: etcd, command: [etcd, --name=a]}]}\n";
  const std::vector<std::pair<std::string, MemoryFiles>> inputs = {
      {"openshift4", builtInFixture("healthy")},
      {"openshift4", builtInFixture("openshift-nodes")},
      {"openshift4", {{"env.txt", "ALL_ETCD_ENDPOINTS=https://10.0.0.1:2379\nETCD_NAME=a\n"}}},
      {"openshift-hosted",
       edited(builtInFixture("healthy"), "*infrastructures*", "HighlyAvailable", "External")},
      {"openshift3", builtInFixture("storage-migration")},
      {"kubeadm", builtInFixture("kubeadm")},
      {"kubeadm", without(builtInFixture("kubeadm"), "*/etcd.yaml")},
      {"external-etcd", without(without(builtInFixture("kubeadm"), "*/etcd.yaml"), "*/peer.*")},
      {"rke2", rancherNode("rke2")},
      {"k3s", rancherNode("k3s")},
      {"k3s", {{"node.yaml", node}}},
      {"kubernetes", {{"pod.yaml", pod}}},
      {"standalone", {{"a/etc/default/etcd", "ETCD_NAME=a\n"}}}};
  std::set<std::string> tried;
  for (const auto& [id, files] : inputs) {
    EXPECT_EQ(idOfDistribution(files), "\"" + id + "\"");
    tried.insert(id);
  }
  for (const Distribution& distribution : distributions())
    EXPECT_TRUE(tried.contains(distribution.id)) << "add an input for " << distribution.id;
}

TEST(Distribution, IsUnknownWithoutAMarker) {
  EXPECT_TRUE(holds(idOfDistribution(kubeadmMembers()), "unknown"));
  const std::string advice = evaluateOn(kubeadmMembers(), "cluster.advice.takeBackup");
  EXPECT_TRUE(holds(advice, "etcdctl snapshot save"));
  EXPECT_FALSE(holds(advice, "cluster-backup.sh"));
}

TEST(Distribution, AdviceIsItsOwnOrElseTheDefault) {
  const std::string rotation = evaluateOn(rancherNode("rke2"), "cluster.advice.renewCertificate");
  EXPECT_TRUE(holds(rotation, "rke2 certificate rotate"));
  EXPECT_FALSE(holds(rotation, "kubeadm"));
  EXPECT_TRUE(
      holds(evaluateOn(builtInFixture("kubeadm"), "cluster.advice.takeBackup"), "etcdctl snapshot save"));
}

TEST(Distribution, EvidenceIsCollectedInItsOwnWay) {
  EXPECT_EQ(howToGet(checkFiles(rancherNode("k3s")), missing::kContainerLogs),
            "sudo journalctl -u k3s > NODE.log");
  EXPECT_EQ(howToGet(checkFiles(builtInFixture("kubeadm")), missing::kMemberList),
            "etcdctl member list -w json > member_list.json");
  EXPECT_TRUE(
      howToGet(checkFiles(builtInFixture("openshift-nodes")), missing::kMemberList).starts_with("oc exec"));
  const std::string output =
      Scratch().run("etcdlint $ROOT/fixtures/kubeadm --select member-duplicate 2>&1").out;
  EXPECT_TRUE(holds(output, "To collect it for kubeadm, run `sudo etcdlint /`"));
}

TEST(Distribution, EachFileIsCompleteAndDocumented) {
  const std::string page = readFile(ETCDLINT_ROOT "/docs/distributions.md");
  std::set<int64_t> priorities;
  for (const Distribution& distribution : distributions()) {
    SCOPED_TRACE(distribution.id);
    EXPECT_TRUE(
        holds(readFile(ETCDLINT_ROOT "/data/distributions/" + distribution.id + ".yaml"), "\nsource: "));
    EXPECT_TRUE(holds(page, "`" + distribution.id + "`"));
    EXPECT_FALSE(distribution.title.empty() || distribution.markers.empty());
    EXPECT_TRUE(priorities.insert(distribution.priority).second);
    for (const auto& [id, command] : distribution.collect.entries())
      EXPECT_TRUE(isEvidenceKind(id.str())) << id.str();
    for (const auto& [topic, text] : distribution.advice.entries())
      EXPECT_TRUE(adviceTopics().find(topic)) << topic.str();
  }
}

TEST(Distribution, AMistakeInAFileIsNamedWithItsLine) {
  expectEach(errorOfDistribution,
             {{"title: New\nmarkers: [{nodeFile: /etc/new}]", ""},
              {"title: New\nmarker: []", "new.yaml:2: unknown key 'marker'"},
              {"markers: [{file: /etc/new}]", "new.yaml:1: this is not a known kind of marker"},
              {"traits: [hasOperators]", "new.yaml:1: unknown trait 'hasOperators'"},
              {"paths: {manifests: [/a]}", "new.yaml:1: unknown key 'manifests'"}});
}

TEST(EvidenceKinds, EveryIdInTheCodeIsDeclaredAndHasItsOwnName) {
  Strings ids = captures(readFile(ETCDLINT_ROOT "/src/distribution/missing.h"),
                         R"re(string_view k\w+ =\s+"([^"]+)")re");
  ASSERT_GT(ids.size(), 40U);
  for (const std::string_view id : {kNodeObjects, kWholePods, kRestOfOutput, shell::kRunTimeValues})
    ids.emplace_back(id);
  ids.push_back(missing::objectsOfKind("StatefulSet"));
  for (const std::string& id : ids) {
    EXPECT_TRUE(isEvidenceKind(id)) << id;
    EXPECT_EQ(idOfEvidenceNamed(nameOfEvidence(id)), id);
  }
}

TEST(EvidenceKinds, ACollectionOpensWithIdsOrWithOnlyNames) {
  for (const std::string kinds : {R"("evidence": ["the etcd member list"])",
                                  R"("evidence": ["another name"], "evidenceIds": ["member-list"])"}) {
    MemoryFiles files = without(builtInFixture("healthy"), "etcd_info/member_list.json");
    files["etcdlint-collection.json"] =
        R"({"formatVersion": 1, "failures": [{"call": "member list", "reason": "timed out", )" + kinds +
        "}]}";
    const Report report = checkFiles(files);
    const auto found = std::ranges::find(report.missingEvidence, "member-list", &MissingEvidence::id);
    ASSERT_NE(found, report.missingEvidence.end());
    EXPECT_EQ(found->name, "the etcd member list");
    EXPECT_EQ(found->reason, "timed out");
  }
}

}  // namespace
}  // namespace etcdlint::test
