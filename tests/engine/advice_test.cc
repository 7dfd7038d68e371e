#include "base/strings.h"
#include "ruletest/test_input.h"
#include "support/support.h"

// What a report says besides its findings: for whom its advice is, and how far its pass reaches.
namespace etcdlint::test {
namespace {

const std::string kLog =
    R"({"level":"fatal","ts":"2025-06-02T09:00:00Z","caller":"etcdmain/etcd.go:1","msg":"discovery failed","error":"new"})";

TEST(Advice, FitsTheDistributionOrIsPlain) {
  const Scratch scratch;
  scratch.write("etcd.log", kLog);
  scratch.write("k3s.yaml", "formatVersion: 1\ndistribution: k3s\n");
  scratch.write("wrong.yaml", "formatVersion: 1\ndistribution: k4s\n");
  const std::string plain = scratch.run("etcdlint etcd.log").out;
  EXPECT_TRUE(holds(plain, "give --distribution"));
  EXPECT_FALSE(contains(plain, "oc ") || contains(plain, "container logs")) << plain;
  scratch.expectRuns(
      {{"etcdlint etcd.log --distribution OpenShift4", "oc adm inspect"},
       {"etcdlint etcd.log --config k3s.yaml", "/var/lib/rancher/k3s"},
       {"etcdlint etcd.log --config k3s.yaml --distribution openshift4", "oc adm inspect"},
       {"etcdlint etcd.log --distribution k4s", "'k4s' is not a known distribution; use one of"},
       {"etcdlint etcd.log --config wrong.yaml", "wrong.yaml:2:15: 'k4s' is not a known"}});
}

TEST(Advice, TheLastLineSaysWhatAPassCovers) {
  const Scratch scratch;
  scratch.write("etcd.yaml", builtInFixture("kubeadm").at("cp-1/etc/kubernetes/manifests/etcd.yaml"));
  scratch.expectRuns(
      {{"etcdlint etcd.yaml",
        "No fault in the settings. Not checked: certificates, membership, health and logs.\nexit 0"},
       {"etcdlint etcd.yaml --ignore config-unsafe-flag",
        "notice: select and ignore left out config-unsafe-flag"},
       {"etcdlint etcd.yaml --select 'config-*'", "No fault in the settings, by the selected rules."}});
}

TEST(Advice, OneOverdueRenewalIsOneFindingAndABaselineHasEachCertificate) {
  const Scratch scratch;
  scratch.write("in", builtInFixture("kubeadm"));
  const std::string check = "etcdlint in --now 2028-02-01 --select cert-expired ";
  const std::string report = scratch.run(check + "--write-baseline known.yaml").out;
  EXPECT_EQ(captures(report, R"((error\[))").size(), 1) << report;
  EXPECT_TRUE(holds(report, "more like it") && holds(report, "kubeadm certs renew all"));
  scratch.expectRuns({{check + "--baseline known.yaml", "no new findings"}});
}

}  // namespace
}  // namespace etcdlint::test
