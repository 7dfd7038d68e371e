#include "base/bytes.h"
#include "base/strings.h"
#include "ruletest/certificate_maker.h"
#include "ruletest/test_input.h"
#include "source/walk.h"
#include "support/support.h"

namespace etcdlint::test {
namespace {

constexpr const char* kInstances = "shown(cluster.instances).map(i, i.owner + ' ' + i.source)";

std::string settingOf(const std::string& name) {
  return "shown(cluster.instances)[0].setting('" + name + "')";
}

TEST(Distributions, KubesprayHasAUnitAndAnEnvironmentFile) {
  MemoryFiles files = {
      {"etc/hostname", "node1\n"},
      {"etc/systemd/system/etcd.service",
       "[Service]\nEnvironment=ETCD_NAME=unit\nEnvironmentFile=/etc/etcd.env\nExecStart=/usr/local/bin/"
       "etcd\n"},
      {"usr/lib/systemd/system/etcd.service", "[Service]\nExecStart=/usr/bin/etcd --name=package\n"},
      {"usr/lib/systemd/system/etcd.service.d/10-slow.conf",
       "[Service]\nEnvironment=ETCD_HEARTBEAT_INTERVAL=100\n"},
      {"etc/systemd/system/etcd.service.d/10-slow.conf",
       "[Service]\nEnvironment=ETCD_HEARTBEAT_INTERVAL=250\n"},
      {"etc/etcd.env", "ETCD_NAME=etcd1\nETCD_INITIAL_ADVERTISE_PEER_URLS=https://10.0.0.1:2380\n"}};
  expectValues(files, {{kInstances, R"(["node1 unit"])"},
                       {settingOf("name"), R"("etcd1")"},
                       {settingOf("heartbeat-interval"), R"("250")"},
                       {"shown(cluster.nodes)[0].address", R"("10.0.0.1")"},
                       {"cluster.hasOperator", "false"}});
  const Report report = checkFiles(files);
  EXPECT_EQ(findingsOf(report), Strings{"config-election-timeout node1"});
  EXPECT_EQ(report.findings.at(0).locations.at(0).file, "etc/systemd/system/etcd.service.d/10-slow.conf");
  // The file that was not copied may set the timeout.
  EXPECT_EQ(statusOf(checkFiles(without(files, "etc/etcd.env")), "config-election-timeout"), "skipped");
}

TEST(Distributions, AUnitThatPassesItsVariablesAsFlagsConflicts) {
  const MemoryFiles files = {
      {"a/etcd.service",
       "[Service]\nEnvironmentFile=-/etc/etcd/etcd.conf\n"
       R"(ExecStart=/bin/bash -c "GOMAXPROCS=$(nproc) /usr/bin/etcd --name=\"${ETCD_NAME}\"")"},
      {"a/etcd.conf", "ETCD_NAME=\"a\"\n"}};
  expectValues(files,
               {{kInstances, R"(["a unit"])"}, {"shown(cluster.instances)[0].flags", R"({"name":"a"})"}});
  EXPECT_EQ(findingsOf(checkFiles(files)), Strings{"config-flag-env-conflict a"});
}

TEST(Distributions, AWholeEnvironmentFileHasDefaultsAndAnExcerptDoesNot) {
  const std::string heartbeat = "ETCD_HEARTBEAT_INTERVAL=500\n";
  EXPECT_EQ(findingsOf(checkFiles({{"etcd.conf", "ETCD_NAME=a\n" + heartbeat}})),
            Strings{"config-election-timeout a"});
  for (const std::string& start : Strings{"", "$ grep ETCD etcd.conf\nETCD_NAME=a\n",
                                          "ETCD_NAME=a\nETCD_LISTEN_CLIENT_URLS=https://10.0.0.1:2379\n"})
    EXPECT_EQ(findingsOf(checkFiles({{"etcd.conf", start + heartbeat}})), Strings()) << start;
}

TEST(Distributions, RancherKeepsEtcdsSettingsInAFile) {
  const std::string server = "var/lib/rancher/rke2/server/";
  const Credential peer =
      makeCertificate({"etcd-peer", {"10.0.0.9"}, true, true, false, {}, {4'000'000'000, 0}}, nullptr);
  const MemoryFiles files = {{server + "db/etcd/config", R"(name: rke-1-0a1b2c3d
data-dir: /var/lib/rancher/rke2/server/db/etcd
election-timeout: 5000
initial-cluster: rke-0-9f8e7d6c=https://10.0.0.1:2380,rke-1-0a1b2c3d=https://10.0.0.2:2380
initial-cluster-state: existing
listen-peer-urls: https://127.0.0.1:2380,https://10.0.0.2:2380
log-outputs: [stderr]
peer-transport-security:
  cert-file: /var/lib/rancher/rke2/server/tls/etcd/peer-server-client.crt
  client-cert-auth: true
)"},
                             {server + "tls/etcd/peer-server-client.crt", peer.certificate},
                             {"var/lib/rancher/rke2/agent/pod-manifests/etcd.yaml", R"(apiVersion: v1
kind: Pod
metadata: {name: etcd, namespace: kube-system}
spec:
  containers:
  - name: etcd
    command: [etcd, --config-file=/var/lib/rancher/rke2/server/db/etcd/config]
    env: [{name: ETCD_ELECTION_TIMEOUT, value: "1"}]
    volumeMounts: [{name: all, mountPath: /var/lib/rancher}]
  volumes: [{name: all, hostPath: {path: /var/lib/rancher}}]
)"}};
  // k3s has no pod.
  for (const auto& [input, instances] :
       {std::pair(files, R"(["rke-1 manifest"])"), {without(files, "*.yaml"), R"(["rke-1 file"])"}}) {
    expectValues(input, {{kInstances, instances},
                         {settingOf("election-timeout"), R"("5000")"},
                         {settingOf("peer-client-cert-auth"), R"("true")"}});
    EXPECT_EQ(findingsOf(checkFiles(input)), Strings{"cert-peer-missing-ip rke-1"});
  }
}

TEST(Distributions, ATlsKeyOutsideItsSectionIsIgnored) {
  const Report report = checkFiles({{"etcd.yml", "name: a\ndata-dir: /d\nwal-dir:\ncert-file: /a.crt\n"}});
  EXPECT_EQ(findingsOf(report), Strings{"config-flag-unknown a"});
  EXPECT_EQ(report.findings.at(0).locations.at(0).line, 4);
  expectValues({{"config.yaml", "data-dir: /d\ndebug: true\ntoken: t\nnode-name: a\n"}},
               {{kInstances, "[]"}});
}

TEST(Distributions, APodsScriptSourcesAFileOfTheNode) {
  const MemoryFiles files = {
      {"m1/etc/origin/node/pods/etcd.yaml", R"(apiVersion: v1
kind: Pod
metadata: {name: master-etcd, namespace: kube-system}
spec:
  containers:
  - name: etcd
    command: [/bin/sh, -c]
    args: ["set -o allexport\nsource /conf/etcd.conf\nexec etcd"]
    volumeMounts: [{name: conf, mountPath: /conf/}, {name: data, mountPath: /var/lib/etcd/}]
  volumes: [{name: conf, hostPath: {path: /etc/etcd/}}, {name: data, hostPath: {path: /var/lib/etcd}}]
)"},
      {"m1/etc/etcd/etcd.conf", "ETCD_NAME=m1\nETCD_DATA_DIR=/var/lib/etcd/\nETCD_FORCE_NEW_CLUSTER=true\n"}};
  const Report report = checkFiles(files);
  EXPECT_EQ(findingsOf(report), Strings{"config-unsafe-flag m1"});
  EXPECT_EQ(report.findings.at(0).locations.at(0).file, "m1/etc/etcd/etcd.conf");
  EXPECT_EQ(statusOf(checkFiles(without(files, "*.conf")), "config-unsafe-flag"), "skipped");
}

TEST(Distributions, AKubeconfigsCertificateExpiresAndItsKeyStaysHidden) {
  const Credential old = makeCertificate({"admin", {}, false, true, false, {}, {1'000'000'000, 0}}, nullptr);
  MemoryFiles files = builtInFixture("kubeadm");
  const std::string key = encodeBase64(old.key);
  files["cp-2/etc/kubernetes/admin.conf"] =
      R"({"kind":"Config","users":[{"user":{"client-certificate-data":")" + encodeBase64(old.certificate) +
      R"(","client-key-data":")" + key + R"("}}]})";
  const Report report = checkFiles(files);
  EXPECT_EQ(findingsOf(report), Strings{"cert-expired cp-2"});
  EXPECT_TRUE(holds(report.findings.at(0).message, "cp-2's admin.conf"));
  EXPECT_FALSE(holds(render(report, Format::Text), key.substr(0, 12)));
}

TEST(Distributions, WithExternalEtcdOnlyItsHostsAreNodes) {
  MemoryFiles files =
      edited(builtInFixture("kubeadm"), "cp-1/*/kube-apiserver.yaml", "127.0.0.1", "10.0.0.12");
  files = without(without(files, "cp-1/*/etcd.yaml"), "cp-[23]/*/kube-apiserver.yaml");
  expectValues(files,
               {{"shown(cluster.nodes).map(n, n.name + ' ' + string(shown(cluster.apiServers)[0].dials(n)))",
                 R"(["cp-2 true","cp-3 false"])"}});
  const Report report = checkFiles(files);
  EXPECT_EQ(findingsOf(report), Strings());
  EXPECT_EQ(statusOf(report, "cert-apiserver-untrusted"), "passed");
}

TEST(Distributions, TwoTreesWithTheSameNodeNameAreNamedAfterTheirFolders) {
  MemoryFiles files = builtInFixture("kubeadm");
  files["cp-2/etc/kubernetes/manifests/etcd.yaml"] = files["cp-1/etc/kubernetes/manifests/etcd.yaml"];
  EXPECT_EQ(std::ranges::count(causesOf(checkFiles(files)), "cert-peer-missing-ip cp-2"), 1);
  expectValues(without(files, "*.crt"),
               {{"shown(cluster.nodes).map(n, n.name)", R"(["cp-1","cp-2","cp-3"])"}});
}

TEST(Distributions, AMisspeltMemberNameDoesNotRenameTheNode) {
  EXPECT_EQ(findingsOf(checkFiles(edited(builtInFixture("kubeadm"), "cp-2/*", "--name=cp-2", "--name=cp2"))),
            Strings{"config-initial-cluster-mismatch cp-2"});
}

TEST(Distributions, AnOpenShiftNodeWithoutItsManifestKeepsItsName) {
  MemoryFiles files;
  for (const auto& [path, bytes] : without(builtInFixture("openshift-nodes"), "master-[02]/*"))
    files[replaceAll(replaceAll(path, "master-1/", "copy/"), "manifests/etcd-pod.yaml", "manifests/")] =
        bytes;
  EXPECT_EQ(findingsOf(checkFiles(files)), Strings{"manifest-duplicate master-1"});
  EXPECT_EQ(findingsOf(checkFiles(without(files, "*/etcd-pod-5/*"))), Strings{"manifest-duplicate copy"});
}

TEST(Distributions, AnEmptyMasterConfigIsAProblem) {
  EXPECT_TRUE(holds(describeAll(checkFiles({{"etc/origin/master/master-config.yaml", ""}}).problems),
                    "master-config.yaml:1:1: holds no MasterConfig"));
}

TEST(Distributions, NodeFilesJoinADumpOfTheSameCluster) {
  MemoryFiles files = builtInFixture("healthy");
  files.merge(without(builtInFixture("openshift-nodes"), "*.crt"));
  expectValues(files, {{"cluster.nodes.map(n, n.files.data.clusterId == n.member.status.clusterId)",
                        "[true,true,true]"}});
  EXPECT_EQ(findingsOf(checkFiles(files)), Strings());
  EXPECT_EQ(causesOf(checkFiles(edited(files, "master-1/*/manifests/*", "10.0.0.11", "10.0.0.9"))),
            Strings{"env-ip-mismatch master-1"});
}

TEST(Distributions, AFileThatIsLeftOutOfACopyGivesNoFinding) {
  for (const std::string fixture : {"kubeadm", "openshift-nodes"}) {
    for (const std::string glob : {"*-[12]/*", "*.crt", "*/manifests/*", "*/etc/*", "*/pki/etcd/*",
                                   "*/static-pod-resources/*", "*/kube-apiserver.yaml"}) {
      MemoryFiles files = builtInFixture(fixture);
      std::erase_if(files, [&glob](const auto& file) { return matchesGlob(glob, file.first); });
      EXPECT_EQ(findingsOf(checkFiles(files)), Strings()) << fixture << " without " << glob;
    }
  }
}

}  // namespace
}  // namespace etcdlint::test
