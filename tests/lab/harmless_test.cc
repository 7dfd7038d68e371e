#include "lab/lab.h"

namespace etcdlint::test {
namespace {

TEST_P(Lab, CertificatesRenewed) {
  begin("cp-3's certificates are renewed, with more names");
  CertificateRequest request = cp(3).usualRequest();
  request.hosts.insert(request.hosts.begin(), {"10.77.0.99", "etcd.example.com"});
  for (const char* name : {"peer", "server"}) cp(3).issue(name, request);
  checkPasses();
  cp(3).start();
  carriesOnWithout(cp(2));
}

TEST_P(Lab, CertificatesWithoutUsage) {
  begin("Two peer certificates state no key usage");
  for (const size_t number : {2, 3}) {
    CertificateRequest request = cp(number).usualRequest();
    request.forServer = request.forClient = false;
    cp(number).issue("peer", request);
  }
  checkPasses();
  for (const size_t number : {2, 3}) cluster().restart(cp(number));
  carriesOnWithout(cp(1));
}

TEST_P(Lab, SecondAuthorityInEveryBundle) {
  const Credential next = newAuthority();
  for (const size_t number : {1, 2, 3})
    cp(number).write("/etc/kubernetes/pki/etcd/ca.crt",
                     cluster().site().authority.certificate + next.certificate);
  begin("cp-3's peer certificate is from a second CA that all trust");
  cp(3).issue("peer", cp(3).usualRequest(), &next);
  checkPasses();
  cp(3).start();
  carriesOnWithout(cp(2));
}

TEST_P(Lab, ShortestElectionTimeout) {
  begin("An election timeout of 1,000 ms, with a heartbeat of 200");
  std::string steps;
  for (Machine& each : cluster().machines()) {
    each.pod.flags["heartbeat-interval"] = "200";
    steps += applying(each);
  }
  admitAdmits(steps);
  for (Machine& each : cluster().machines()) cluster().restart(each);
  carriesOn();
}

TEST_P(Lab, DefinedVariable) {
  begin("The start script reads a defined variable, and one with a default");
  cp(3).pod.script = "set -euo pipefail";
  cp(3).pod.variables["NODE_cp_3_IP"] = cp(3).address();
  cp(3).pod.flags["listen-peer-urls"] = "https://${NODE_cp_3_IP}:${PEER_PORT:-2380}";
  admitAdmits(applying(cp(3)));
  cp(3).start();
  carriesOnWithout(cp(2));
}

TEST_P(Lab, SettingAsAVariable) {
  begin("A flag becomes a variable");
  cp(3).pod.flags.erase("data-dir");
  cp(3).pod.variables["ETCD_DATA_DIR"] = "/var/lib/etcd";
  admitAdmits(applying(cp(3)));
  cp(3).start();
  carriesOn();
}

TEST_P(Lab, ListeningEverywhere) {
  begin("cp-3 listens on 0.0.0.0");
  cp(3).pod.flags["listen-peer-urls"] = "https://0.0.0.0:2380";
  cp(3).pod.flags["listen-client-urls"] = "https://0.0.0.0:2379";
  admitAdmits(applying(cp(3)));
  cp(3).start();
  carriesOnWithout(cp(2));
}

TEST_P(Lab, StaleInitialCluster) {
  begin("`--initial-cluster` is out of date on a member that has data");
  cp(3).pod.flags["initial-cluster"] = "cp-3=" + cp(3).peerUrl() + ",gone=https://10.77.0.99:2380";
  admitAdmits(applying(cp(3)));
  cp(3).start();
  carriesOn();
}

TEST_P(Lab, ProxyWithAnException) {
  begin("Two members get `HTTPS_PROXY`, and their subnet in `NO_PROXY`");
  for (const size_t number : {2, 3})
    cp(number).pod.variables = {{"HTTPS_PROXY", "http://10.77.0.1:3128"}, {"NO_PROXY", "10.77.0.0/24"}};
  admitAdmits(applying(cp(2)) + applying(cp(3)));
  for (const size_t number : {2, 3}) cluster().restart(cp(number));
  carriesOnWithout(cp(1));
}

TEST_P(Lab, OneDrain) {
  begin("One node is drained, and comes back");
  admitAdmits("--drain cp-3");
  carriesOnWithout(cp(3));
}

TEST_P(Lab, MemberReplaced) {
  begin("cp-3 is removed, added as a learner and promoted");
  admitAdmits("--remove-member cp-3 --add-learner cp-3=" + cp(3).peerUrl() + " --promote cp-3");
  cluster().insist("etcdctl member remove " + cluster().idOf(cp(3)));
  awaitExit(cp(3));
  cp(3).wipeData();
  cluster().add(cp(3), "--learner");
  cp(3).start();
  cluster().insist("etcdctl member promote " + cluster().idOf(cp(3)));
  carriesOn();
}

TEST_P(Lab, AllRestoredTogether) {
  begin("All three are restored from one snapshot");
  cluster().insist("etcdctl snapshot save snapshot.db");
  admitAdmits("--restore snapshot.db");
  for (Machine& each : cluster().machines()) each.stop();
  for (Machine& each : cluster().machines()) cluster().restore(each, "snapshot.db");
  for (Machine& each : cluster().machines()) each.start();
  carriesOn();
}

}  // namespace
}  // namespace etcdlint::test
