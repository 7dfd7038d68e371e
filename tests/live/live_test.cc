#include "base/strings.h"
#include "live_cluster.h"

namespace etcdlint::test {
namespace {

const std::string kFindings = " --format github | grep -o 'title=[a-z]*-[a-z-]*' | cut -c7- | sort";
// Prints the JSON report without the path prefixes that differ between a live run and an archive.
const std::string kWithoutPlaces = R"( --format json | sed 's,<live>/\|c.tgz!etcdlint-collection/,,')";

TEST_F(LiveCluster, OpenShiftIsReadWithTheShippedRolesAndNothingIsWritten) {
  startOpenShift();
  must("ln -s kubectl bin/oc");
  for (const std::string client : {"", " --client kubectl"}) {
    const Outcome gate = run("etcdlint gate --live --to 4.19.1" + client + kNow);
    EXPECT_EQ(gate.code, 0) << gate.out << gate.err;
    EXPECT_TRUE(gate.out.starts_with("go: ")) << gate.out;
    EXPECT_TRUE(holds(gate.out, "etcd 3.4.23 · 3 voters"));
    EXPECT_TRUE(holds(gate.out, "logs searched"));
    EXPECT_FALSE(holds(gate.out, "orbidden"));
  }
  EXPECT_EQ(must(R"(grep -o '"userAgent":"[a-z]*' audit.json | sort -u | cut -c14-)"), "kubectl\noc\n");
  EXPECT_EQ(
      must(R"(grep -v '"subresource":"exec"' audit.json | grep -o '"verb":"[a-z]*' | sort -u | cut -c9-)"),
      "get\nlist\n");
  EXPECT_EQ(must("grep -o 'etcdctl [a-z]* [a-z]*' etcdctl-calls | sort -u"),
            "etcdctl alarm list\netcdctl endpoint health\netcdctl endpoint status\netcdctl member list\n");
  must("rm bin/oc");
  EXPECT_TRUE(holds(must("etcdlint show members --live"), "https://10.0.0.12:2380"));

  EXPECT_EQ(run(std::string("etcdlint admit --live --drain master-1") + kNow).code, 0);
  stopMember(2);
  const Outcome drain = run(std::string("etcdlint admit --live --drain master-1") + kNow);
  EXPECT_TRUE(drain.out.starts_with("refuse: after --drain master-1, etcd has no quorum")) << drain.out;
  EXPECT_TRUE(holds(drain.out, "already there\n  error[member-unhealthy]: master-2 does not answer"));
}

TEST_F(LiveCluster, AnArchiveGivesTheSameReportAndHoldsNoSecret) {
  startOpenShift();
  must(std::string("openssl genrsa 2048 > real.key; K='") + kAdmin + R"('; K=$(eval echo $K)
    $K -n openshift-etcd create secret generic extra --from-file=tls.key=real.key --from-file=bundle.crt=real.key --from-literal=x=hunter2a --save-config
    $K -n openshift-etcd create configmap careless --from-file=real.key --from-literal=db-password=hunter2b --from-literal=url=http://u:hunter2c@proxy
    $K -n kube-system create configmap cluster-config-v1 --from-literal='install-config={controlPlane: {replicas: 3}, vsphere: {p: hunter2d}}'
    $K -n openshift-etcd run helper --image=x --env=API_TOKEN=hunter2e -- --password hunter2f
    $K patch node master-1 --subresource=status --type=merge -p '{"status":{"addresses":[{"type":"InternalIP","address":"10.0.0.66"}]}}'
    echo '2025-06-02T09:28:00Z auth with Bearer hunter2ggggg' >> logs/etcd-master-0)");
  scratch.write("rule.yaml", R"(formatVersion: 1
id: site-budget
summary: s
severity: warning
checks:
  - forEach:
      b: objects('policy/v1', 'PodDisruptionBudget', 'openshift-etcd')
    assert: "false"
    message: m
)");
  const std::string live = run("etcdlint check --live --rules rule.yaml" + (kNow + kWithoutPlaces)).out;
  EXPECT_TRUE(holds(live, "master-1's peer certificate does not cover its address 10.0.0.66"));
  EXPECT_TRUE(holds(live, R"("rule": "site-budget")"));
  must("etcdlint collect -o c.tgz --rules rule.yaml");
  EXPECT_EQ(run("etcdlint check c.tgz --rules rule.yaml" + (kNow + kWithoutPlaces)).out, live);

  const std::string content = must("tar -xzOf c.tgz");
  EXPECT_TRUE(holds(content, R"("name": "helper")"));
  for (const std::string& secret :
       {std::string("hunter2"), std::string("aHVudGVyMm"), std::string("PRIVATE KEY"),
        must("sed -n 3p real.key | head -c 60"), must("base64 -w0 real.key | cut -c 100-160 | tr -d '\\n'")})
    EXPECT_FALSE(contains(content, secret)) << secret;
  EXPECT_LT(readFile(scratch.path("c.tgz")).size(), 100'000);
}

TEST_F(LiveCluster, AForbiddenCallSkipsItsRulesAndSaysWhy) {
  startOpenShift();
  must(std::string(kAdmin) + "delete rolebinding -n openshift-etcd etcdlint-privileged");
  const Outcome check = run(std::string("etcdlint check --live") + kNow);
  EXPECT_EQ(check.code, 0) << check.out;
  EXPECT_TRUE(
      holds(replaceAll(check.out, "\n  ", " "),
            "missing: the Secrets of openshift-etcd (Error from server (Forbidden): secrets is forbidden"));
  const Outcome gate = run(std::string("etcdlint gate --live") + kNow);
  EXPECT_EQ(gate.code, 2);
  EXPECT_TRUE(
      gate.out.starts_with("cannot tell: the gate needs the etcd member list (Error from server (Forbidden)"))
      << gate.out;

  const Outcome collect = run("etcdlint collect -o c.tgz");
  EXPECT_EQ(collect.code, 0);
  EXPECT_TRUE(holds(
      collect.err,
      "not collected: get --raw /api/v1/namespaces/openshift-etcd/secrets: Error from server (Forbidden)"));
  EXPECT_EQ(run(std::string("etcdlint gate c.tgz") + kNow).out, gate.out);

  const std::string saved = readFile(scratch.path("c.tgz"));
  EXPECT_EQ(run("etcdlint collect -o c.tgz --context nobody").code, 2);
  EXPECT_EQ(readFile(scratch.path("c.tgz")), saved);
  const Outcome nobody = run("etcdlint --live --context nobody");
  EXPECT_EQ(nobody.code, 2);
  EXPECT_TRUE(holds(nobody.out, R"(User "nobody" cannot list resource "nodes")"));
}

TEST_F(LiveCluster, KubeadmNeedsItsCertificatesAndALearnerIsAskedOnlyForItsStatus) {
  startKubeadm();
  const Outcome alone = run(std::string("etcdlint gate --live") + kNow);
  EXPECT_TRUE(
      alone.out.starts_with("cannot tell: the gate needs the nodes' own files, for cp-1's certificates"))
      << alone.out;
  EXPECT_TRUE(holds(readFile(scratch.path("etcdctl-calls")),
                    "--cacert=/etc/kubernetes/pki/etcd/ca.crt --cert=/etc/kubernetes/pki/etcd/server.crt"));
  must(
      "cp -r $ROOT/fixtures/kubeadm nodes && sed -i s/3.6.12/3.4.23/ "
      "nodes/*/etc/kubernetes/manifests/etcd.yaml");
  const Outcome whole = run(std::string("etcdlint gate --live nodes") + kNow);
  EXPECT_TRUE(whole.out.starts_with("go: ")) << whole.out;

  startLearner("cp-4");
  EXPECT_TRUE(holds(run("etcdlint gate --live nodes" + (kNow + kFindings)).out, "member-learner-stuck"));
  EXPECT_EQ(must("grep 10.0.0.14 etcdctl-calls | grep -o '[a-z]* [a-z]* --write-out' | sort -u"),
            "endpoint status --write-out\n");
}

TEST_F(LiveCluster, ALocalEtcdctlFindsTheMembersWhileTheApiIsDown) {
  startEtcd({"a", "b", "c"}, 1);
  startLearner("d");
  scratch.write(
      "bin/etcdctl",
      "#!/bin/bash\necho \"$ETCDCTL_ENDPOINTS $*\" >> etcdctl-calls\nPATH=${PATH#*:} exec etcdctl \"$@\"\n");
  scratch.write(
      "kubeconfig",
      "---\n{apiVersion: v1, kind: Config, current-context: c, contexts: [{name: c, context: {cluster: "
      "c}}], clusters: [{name: c, cluster: {server: 'http://127.0.0.1:" +
          std::to_string(unusedPort()) + "'}}]}");
  const std::string check =
      "ETCDCTL_ENDPOINTS=other etcdlint --live --etcd-endpoints " + realUrlOf(3) + "," + realUrlOf(0);
  const Outcome outcome = run("chmod +x bin/etcdctl; " + check);
  EXPECT_TRUE(holds(outcome.out, "3 voters · 1 learner"));
  EXPECT_TRUE(holds(outcome.out, "refused"));
  EXPECT_EQ(must("grep " + realUrlOf(3) + " etcdctl-calls | cut -d' ' -f2- | sort -u"), "endpoint status\n");
  stopMember(1);
  EXPECT_TRUE(holds(run("export ETCDCTL_COMMAND_TIMEOUT=3s; " + check + " --client none" + kFindings).out,
                    "member-unhealthy"));

  // This simulates a tunnel: one member answers at another URL, and none answers at its own.
  scratch.write("bin/etcdctl",
                "#!/bin/bash\nETCDCTL_ENDPOINTS=${ETCDCTL_ENDPOINTS//127.0.0.1/127.0.0.2} "
                "ETCDCTL_COMMAND_TIMEOUT=3s PATH=${PATH#*:} exec etcdctl \"$@\"\n");
  const Outcome tunnel = run("etcdlint gate --live --client none --etcd-endpoints " +
                             replaceAll(realUrlOf(0), "127.0.0.1", "localhost"));
  EXPECT_TRUE(holds(tunnel.out, "the gate needs etcd's endpoint health, for b's health, c's health"))
      << tunnel.out;
  EXPECT_FALSE(holds(tunnel.out, "[member-unhealthy]"));
}

}  // namespace

}  // namespace etcdlint::test
