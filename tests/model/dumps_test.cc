#include "base/strings.h"
#include "ruletest/test_input.h"
#include "source/walk.h"
#include "support/support.h"

namespace etcdlint::test {
namespace {

const std::string kBareNode =
    R"({"metadata":{"name":"a","uid":"1","labels":{"node-role.kubernetes.io/master":""}},"status":{"addresses":[{"type":"InternalIP","address":"10.0.0.1"}],)"
    R"("conditions":[{"type":"Ready","status":"True","lastHeartbeatTime":"2025-06-02T09:30:00Z"}]}})";
const std::string kFailure = "flag provided but not defined: -enable-v2\n";

std::string barePod(const std::string& ns) {
  return R"({"metadata":{"name":"etcd-a","namespace":")" + ns +
         R"(","labels":{"app":"etcd"}},"spec":{"nodeName":"a","containers":[{"name":"etcd","image":"etcd:3.5.1"}]}})";
}

std::string typedList(const std::string& kind, const std::string& item) {
  return R"({"kind":")" + kind + R"(List","apiVersion":"v1","items":[)" + item + "]}\n";
}

std::string logSection(const std::string& container, const std::string& pod) {
  const std::string which = " logs for container " + container + " of pod kube-system/" + pod + " ====\n";
  return "==== START" + which + kFailure + "{ cut" + "==== END" + which;
}

TEST(Dumps, EveryKindGivesItsNodesPodsLogsAndTime) {
  const std::string nodes = typedList("Node", kBareNode);
  const std::string pods = typedList("Pod", barePod("kube-system"));
  const std::map<std::string, MemoryFiles> dumps = {
      {"Insights",
       {{"x/config/node/a.json", kBareNode},
        {"x/config/clusteroperator/operator.openshift.io/etcd/cluster.json",
         R"({"kind":"Etcd","name":"cluster","spec":{}})"},
        {"x/events/openshift-etcd-operator.json",
         R"({"items":[{"namespace":"openshift-etcd-operator","message":"m"}]})"},
        {"x/config/pod/openshift-etcd/etcd-a.json", barePod("openshift-etcd")},
        {"x/config/pod/openshift-etcd/logs/etcd-a/etcd_current.log", kFailure},
        {"x/config/pod/openshift-dns/logs/dns/dns_current.log", kFailure}}},
      {"troubleshoot.sh",
       {{"x/cluster-resources/nodes.json", "[" + kBareNode + "]"},
        {"x/cluster-resources/pods/kube-system.json", pods},
        {"x/cluster-resources/configmaps/kube-system.json", "[]"},
        {"x/cluster-resources/pods/logs/kube-system/etcd-a/etcd.log", kFailure},
        {"x/cluster-resources/resources.json", "not JSON"}}},
      {"Rancher",
       {{"x/yamls/cluster/v1/nodes.yaml", nodes},
        {"x/yamls/namespaced/kube-system/v1/pods.yaml", pods},
        {"x/logs/kube-system/etcd-a/etcd.log", kFailure}}},
      {"cluster-info folder",
       {{"x/nodes.json", nodes},
        {"x/kube-system/pods.json", pods},
        {"x/kube-system/etcd-a/logs.txt", logSection("etcd", "etcd-a")},
        {"x/kube-system/dns/logs.txt", logSection("dns", "dns")}}},
      {"cluster-info stdout",
       {{"dump.txt",
         nodes + pods + logSection("dns", "dns") + logSection("etcd", "etcd-a") + typedList("Event", "")}}}};
  for (const auto& [kind, files] : dumps) {
    const Report report = checkFiles(files);
    SCOPED_TRACE(kind);
    EXPECT_EQ(describeAll(report.problems), "");
    EXPECT_EQ(statusOf(report, "upgrade-known-bad-version"), "failed");
    EXPECT_EQ(std::ranges::count(findingsOf(report), "log-startup-failed a"), 1);
    EXPECT_EQ(report.logs.size(), 1U);
    EXPECT_EQ(formatMinute({report.referenceTime, 0}), "2025-06-02 09:30 UTC");
  }
}

TEST(Dumps, AProjectsOwnConfigFolderIsNotAnInsightsArchive) {
  expectValues({{"config/version.json", R"({"version":3})"}, {"nodes/a.json", typedList("Node", kBareNode)}},
               {{"cluster.nodes.map(n, n.name)", R"(["a"])"}, {"shown(cluster.version != '')", "false"}});
}

TEST(Dumps, TwoWithNoNodeInCommonAreRefused) {
  MemoryFiles files = {{"x/cluster-resources/nodes.json", typedList("Node", kBareNode)},
                       {"y/cluster-resources/nodes.json", typedList("Node", kBareNode)}};
  EXPECT_FALSE(holds(describeAll(checkFiles(files).problems), "--each"));
  EXPECT_TRUE(holds(
      describeAll(checkFiles(edited(files, "y/*", R"("uid":"1")", R"("uid":"2")")).problems),
      "another cluster, not the one in x/cluster-resources/nodes.json; check one at a time, or use --each"));
}

TEST(Dumps, MaskedAddressesAreNeverWrong) {
  for (const std::string mask : {"***HIDDEN***", "X.X.X.X"}) {
    MemoryFiles files = builtInFixture("healthy");
    for (const std::string address : {"10.0.0.10", "10.0.0.11", "10.0.0.12"})
      files = edited(files, "*", address, mask);
    const Report report = checkFiles(files);
    EXPECT_EQ(describeAll(report.problems), "");
    EXPECT_EQ(findingsOf(report), Strings());
    EXPECT_EQ(statusOf(report, "member-peer-url-mismatch"), "skipped");
  }
}

Strings errorsAndWarningsOf(const MemoryFiles& files) {
  Report report = checkFiles(files);
  EXPECT_EQ(describeAll(report.problems), "");
  std::erase_if(report.findings, [](const Finding& finding) { return finding.severity == Severity::Note; });
  return findingsOf(report);
}

// Returns a cluster in which master-2's etcd is down and the disruption budget is used up.
MemoryFiles withOneDown() {
  MemoryFiles files = edited(builtInFixture("healthy"), "*health.json", R"(12:2379","health":true)",
                             R"(12:2379","health":false)");
  return edited(files, "*pdb.yaml", "Allowed: 1", "Allowed: 0");
}

TEST(Topologies, MidRolloutAndMidInstallStayQuiet) {
  EXPECT_EQ(errorsAndWarningsOf(withOneDown()),
            (Strings{"member-unhealthy master-2", "member-quorum-at-risk cluster",
                     "upgrade-drain-blocked cluster"}));
  EXPECT_EQ(errorsAndWarningsOf(edited(withOneDown(), "*/etcds/*",
                                       "master-2\n    currentRevision: 5\n    targetRevision: 0",
                                       "master-2\n    currentRevision: 0\n    targetRevision: 5")),
            Strings());
  EXPECT_EQ(errorsAndWarningsOf(edited(withOneDown(), "*/clusterversions/*", "Completed", "Partial")),
            Strings());
}

TEST(Topologies, ArbiterAndHostedStayQuiet) {
  const MemoryFiles healthy = builtInFixture("healthy");
  EXPECT_EQ(errorsAndWarningsOf(edited(edited(healthy, "*/master-2.yaml", "io/master", "io/arbiter"), "*",
                                       "HighlyAvailable", "HighlyAvailableArbiter")),
            Strings());
  MemoryFiles hosted =
      edited(edited(healthy, "*/nodes/*", "io/master", "io/worker"), "*", "HighlyAvailable", "External");
  for (const std::string glob : {"namespaces/*", "etcd_info/*", "*/operator.openshift.io/*"})
    hosted = without(hosted, glob);
  hosted["members.txt"] =
      "e1, started, etcd-0, https://etcd-0.etcd-discovery.hcp.svc:2380, "
      "https://etcd-0.etcd-discovery.hcp.svc:2379, false";
  EXPECT_EQ(errorsAndWarningsOf(hosted), Strings());
}

TEST(Topologies, TwoNodeFencingStaysQuiet) {
  MemoryFiles files = edited(without(without(builtInFixture("healthy"), "namespaces/*"), "*/master-2.yaml"),
                             "*", "HighlyAvailable", "DualReplica");
  files = edited(without(files, "etcd_info/*"), "*/operator.openshift.io/*",
                 "  - nodeName: master-2\n    currentRevision: 5\n    targetRevision: 0\n", "");
  for (const std::string n : {"0", "1"}) {
    files["members.txt"] += "e" + n + ", started, master-" + n + ", https://10.0.0.1" + n +
                            ":2380, https://10.0.0.1" + n + ":2379, false\n";
    files["health.txt"] += "https://10.0.0.1" + n + ":2379 is healthy: ok\n";
    files["pod" + n + ".yaml"] = "kind: Pod\nmetadata: {name: etcd-master-" + n +
                                 ", labels: {app: etcd}}\nspec:\n  nodeName: master-" + n +
                                 "\n  containers:\n  - name: etcdctl\n    env: [{name: NODE_master_" + n +
                                 "_ETCD_NAME, value: master-" + n + "}, {name: NODE_master_" + n +
                                 "_IP, value: 10.0.0.1" + n + "}, {name: NODE_master_" + n +
                                 "_ETCD_URL_HOST, value: 10.0.0.1" + n + "}]\n";
  }
  EXPECT_EQ(errorsAndWarningsOf(files), Strings());
  EXPECT_EQ(statusOf(checkFiles(files), "member-quorum-lost"), "passed");
}

TEST(Logs, AJournalIsSortedByHostAndProgram) {
  expectValues(
      {{"journal.txt",
        "Jun 02 09:00:00 a etcd[1]: etcd Version: 3.3.25\nJun 02 09:05:00 b etcd[1]: etcd Version: 3.3.27\n"
        "Jun 02 09:06:00 a kubelet[2]: etcd Version: 9.9.9\nJun 02 09:07:00 a etcd[1]: ready to serve client "
        "requests\n"}},
      {{"shown(cluster.logs).map(l, l.owner + ' ' + l.version + ' ' + string(l.end - l.start))",
        R"(["a 3.3.25 420s","b 3.3.27 0s"])"}});
}

TEST(Logs, AFailedLaunchTakesNoSettingFromAnEarlierStart) {
  expectValues(
      {{"etcd.log",
        R"({"level":"info","ts":"2025-06-02T08:00:00Z","caller":"embed/etcd.go:3","msg":"starting an etcd server","name":"a","heartbeat-interval":"500ms"})"
        "\n"
        R"({"level":"info","ts":"2025-06-02T08:05:00Z","caller":"etcdmain/etcd.go:73","msg":"Running: ","args":["etcd","--election-timeout=1000"]})"}},
      {{"shown(cluster.instances)[0].setting('election-timeout')", R"("1000")"},
       {"shown(cluster.instances)[0].setting('heartbeat-interval')",
        R"({"unknown":["the rest of etcd's flags and variables"]})"}});
}

TEST(Logs, AStartGivesTheMembersVersionAndSettings) {
  expectValues(
      {{"etcd.log",
        R"({"level":"info","ts":"2025-06-02T08:00:00Z","caller":"etcdmain/etcd.go:73","msg":"Running: ","args":["etcd","--snapshot-count=9","--name=a"]})"
        "\n"
        R"({"level":"info","ts":"2025-06-02T08:00:00Z","caller":"embed/etcd.go:3","msg":"starting an etcd server","etcd-version":"3.5.9","name":"a","election-timeout":"2.5s"})"}},
      {{"shown(cluster.instances).map(i, [i.owner, i.version, i.setting('snapshot-count'), "
        "i.setting('election-timeout')])",
        R"([["a","3.5.9","9","2500"]])"},
       {"shown(cluster.instances)[0].setting('cipher-suites')",
        R"({"unknown":["the rest of etcd's flags and variables"]})"}});
}

}  // namespace

}  // namespace etcdlint::test
