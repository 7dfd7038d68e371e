#include "lab/lab.h"

namespace etcdlint::test {
namespace {

TEST_P(Lab, FlagAndVariable) {
  begin("`--name` and an empty `ETCD_NAME`");
  cp(3).pod.variables["ETCD_NAME"] = "";
  admitRefuses(applying(cp(3)), {"config-flag-env-conflict", "cp-3"});
  exitsAtStart(cp(3), "is shadowed by corresponding command-line flag");
  diagnoses({"log-startup-failed", "cp-3"}, {"config-flag-env-conflict", "cp-3"});
}

TEST_P(Lab, ElectionTimeoutTooShort) {
  begin("An election timeout of 499 ms, with a heartbeat of 100");
  cp(3).pod.flags["election-timeout"] = "499";
  admitRefuses(applying(cp(3)), {"config-election-timeout", "cp-3"});
  exitsAtStart(cp(3), "should be at least as 5 times");
  diagnoses({"log-startup-failed", "cp-3"}, {"config-election-timeout", "cp-3"});
}

TEST_P(Lab, FlagOfAnotherVersion) {
  begin("A flag of another etcd version");
  // 3.6 added the first flag, and removed the second.
  cp(3).pod.flags[GetParam().release < "3.6" ? "max-learners" : "proxy-dial-timeout"] = "2";
  admitRefuses(applying(cp(3)), {"config-flag-unknown", "cp-3"});
  exitsAtStart(cp(3), "flag provided but not defined");
  diagnoses({"log-startup-failed", "cp-3"}, {"config-flag-unknown", "cp-3"});
}

TEST_P(Lab, Ipv6WithoutBrackets) {
  begin("An IPv6 URL without brackets");
  cp(3).pod.flags["listen-client-urls"] += ",https://::1:2379";
  admitRefuses(applying(cp(3)), {"config-url-invalid", "cp-3"});
  exitsAtStart(cp(3), "URL address does not have the form|invalid port");
  diagnoses({"log-startup-failed", "cp-3"}, {"config-url-invalid", "cp-3"});
}

TEST_P(Lab, UndefinedVariable) {
  begin("The start script reads an undefined variable");
  cp(3).pod.script = "set -euo pipefail";
  cp(3).pod.variables["NODE_cp_2_IP"] = cp(2).address();
  cp(3).pod.flags["listen-peer-urls"] = "https://${NODE_cp_3_IP}:2380";
  admitRefuses(applying(cp(3)), {"env-undefined", "cp-3"});
  exitsAtStart(cp(3), "NODE_cp_3_IP: unbound variable");
  diagnoses({"log-startup-failed", "cp-3"}, {"env-undefined", "cp-3"});
}

TEST_P(Lab, ManifestOfAnotherNode) {
  begin("cp-3 is told to listen on cp-2's address");
  cp(3).pod.flags["listen-peer-urls"] = cp(2).peerUrl();
  admitRefuses(applying(cp(3)), {"config-listen-mismatch", "cp-3"});
  exitsAtStart(cp(3), "cannot assign requested address");
  diagnoses({"log-startup-failed", "cp-3"}, {"config-listen-mismatch", "cp-3"});
}

TEST_P(Lab, PeerPortsChanged) {
  begin("Two members listen for peers on another port");
  for (const size_t number : {2, 3})
    cp(number).pod.flags["listen-peer-urls"] = "https://" + cp(number).address() + ":2381";
  admitRefuses(applying(cp(2)) + applying(cp(3)), {"config-listen-mismatch", "cp-2"});
  hidesInTwo("(health check|prober).*2380: connect: connection refused");
  diagnoses({"config-listen-mismatch", "cp-2"});
  failsWithoutTheThird();
}

TEST_P(Lab, ProxyWithoutExceptions) {
  begin("Two members get `HTTPS_PROXY` and no `NO_PROXY`");
  for (const size_t number : {2, 3}) cp(number).pod.variables["HTTPS_PROXY"] = "http://10.77.0.1:3128";
  admitRefuses(applying(cp(2)) + applying(cp(3)), {"config-proxy-intercepts", "cp-2"});
  hidesInTwo("proxyconnect");
  diagnoses({"config-proxy-intercepts", "cp-2"});
  failsWithoutTheThird();
}

TEST_P(Lab, DataOutsideTheVolume) {
  begin("`--data-dir` moves out of the volume");
  cp(3).pod.flags["data-dir"] = "/var/lib/etcd-data";
  admitRefuses(applying(cp(3)), {"config-data-dir-unmounted", "cp-3"});
  exitsAtStart(cp(3), "has already been bootstrapped");
  diagnoses({"log-data-lost", "cp-3"}, {"config-data-dir-unmounted", "cp-3"});
}

TEST_P(Lab, DataInAnotherFolder) {
  begin("`--data-dir` moves to an empty folder of the volume");
  cp(3).pod.flags["data-dir"] = "/var/lib/etcd/data";
  admitRefuses(applying(cp(3)), {"member-data-dir-mismatch", "cp-3"});
  exitsAtStart(cp(3), "has already been bootstrapped");
  diagnoses({"log-data-lost", "cp-3"});
}

TEST_P(Lab, ForceNewCluster) {
  begin("cp-3 restarts with `--force-new-cluster`");
  cp(3).pod.flags["force-new-cluster"] = "true";
  admitRefuses(applying(cp(3)), {"config-unsafe-flag", "cp-3"});
  cluster().restart(cp(3));
  cluster().ask(cp(3));
  EXPECT_EQ(awaitExit(cp(1)), 0);
  EXPECT_EQ(awaitExit(cp(2)), 0);
  observed("cp-1 and cp-2 exit with 0");
  diagnoses({"config-unsafe-flag", "cp-3"});
}

TEST_P(Lab, JoiningUnderAnotherName) {
  begin("A learner's `--initial-cluster` lacks its name");
  cluster().add(cp(4), "--learner");
  cp(4).pod.flags["name"] = "cp4";
  cp(4).writeManifest();
  checkPredicts({"config-initial-cluster-mismatch", "cp-4"});
  exitsAtStart(cp(4), "initial.cluster");
  // From 3.5, the log also has the settings.
  diagnoses({GetParam().release == "3.4" ? "log-startup-failed" : "config-initial-cluster-mismatch", "cp4"},
            {"config-initial-cluster-mismatch", "cp-4"});
}

}  // namespace
}  // namespace etcdlint::test
