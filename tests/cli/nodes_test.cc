#include <unistd.h>
#include "ruletest/test_input.h"
#include "source/walk.h"
#include "support/etcd_server.h"
#include "support/support.h"

namespace etcdlint::test {
namespace {

// Returns one "RULE SUBJECT" line for each finding, followed by the exit code.
std::string verdictOf(const Scratch& scratch, const std::string& arguments) {
  return scratch
      .run(
          "etcdlint --format json --ignore 'upgrade-*' " + arguments +
          " > report.json; code=$?; python3 -c '"
          R"(import json; [print(f["rule"], f["subject"]) for f in json.load(open("report.json"))["findings"]])"
          "'; echo $code")
      .out;
}

class NodeTrees : public testing::Test {
 protected:
  void SetUp() override { scratch.write("in", builtInFixture("kubeadm")); }
  std::string verdict(const std::string& arguments) const {
    return verdictOf(scratch, "--now 2025-06-02 " + arguments);
  }
  std::string evaluate(const std::string& expression, const std::string& paths) const {
    return scratch.run("etcdlint eval \"" + expression + "\" " + paths + " | tr -d ' \\n'").out;
  }

  Scratch scratch;
};

TEST_F(NodeTrees, EveryWayOfGivingANodeFindsTheSameFault) {
  scratch.run(
      "cd in/cp-2/etc/kubernetes && cp manifests/etcd.yaml manifests/etcd.yaml.bak && cp -r . "
      "../../../../copy && "
      "cd - && tar -C in -czf all.tgz . && tar -C in/cp-2 -cf root.tar etc && cd copy && zip -qr ../flat.zip "
      ".");
  for (const std::string paths :
       {"in", "in/cp-*", "in/cp-2/etc", "in/cp-2/etc/kubernetes/", "in/cp-2/etc/kubernetes/manifests", "copy",
        "copy/manifests", "all.tgz", "root.tar", "flat.zip", "- < root.tar"})
    EXPECT_EQ(verdict(paths), "manifest-duplicate cp-2\n1\n") << paths;
  EXPECT_EQ(verdict("other=copy"), "manifest-duplicate other\n1\n");
}

TEST_F(NodeTrees, ManifestsMayLieBesideTheCertificates) {
  scratch.run(
      "mv in/cp-2/etc/kubernetes flat && cd flat && mv manifests/* . && rmdir manifests && echo notes > "
      "README.md && "
      "sed -i s/10.0.0.12/10.0.0.66/ etcd.yaml && tar -cf ../flat.tar .");
  for (const std::string path : {"flat", "flat.tar"})
    EXPECT_EQ(verdict(path), "cert-peer-missing-ip cp-2\ncert-serving-missing-host cp-2\n1\n") << path;
}

TEST_F(NodeTrees, NothingOutsideTheGivenFolderIsRead) {
  const std::string covered = "shown(cluster.nodes).map(n, shown(n.peerCertificate.covers('10.0.0.11')))";
  scratch.run(
      "cd in/cp-2/etc/kubernetes/pki/etcd && ln -sf ../../../../../cp-1/etc/kubernetes/pki/etcd/peer.crt "
      "peer.crt && cd - && "
      "tar -C in/cp-2 -cf one.tar . && tar -C in -cf two.tar cp-1 cp-2");
  for (const std::string paths : {"in/cp-2", "one.tar", "in/cp-1/etc/kubernetes/manifests"}) {
    EXPECT_EQ(evaluate(covered, paths), "[false]") << paths;
    EXPECT_EQ(verdict(paths), "0\n") << paths;
  }
  EXPECT_EQ(evaluate(covered, "two.tar"), "[true,true]");
  scratch.run(
      "sed -i 's#{path: /etc/kubernetes/pki/etcd}#{path: /../cp-1/etc/kubernetes/pki/etcd}#' "
      "in/cp-3/etc/kubernetes/manifests/etcd.yaml");
  EXPECT_EQ(evaluate(covered, "in"), "[true,true,false]");
}

TEST_F(NodeTrees, OnAWholeMachineOnlyEtcdsPathsAreOpened) {
  const std::string log =
      "in/cp-2/var/log/pods/kube-system_etcd-cp-2_0123456789abcdef0123456789abcdef/etcd/0.log";
  scratch.write(log, "2025-06-01T23:59:00Z stderr F panic: tocommit(13) is out of range [lastIndex(0)]\n");
  for (const std::string file :
       {"usr/share/a.yaml", "proc/1/a.json", "home/a/etcd.yaml", "etc/kubernetes/tmp/etcd.yaml", "top.yaml"})
    scratch.write("in/cp-2/" + file, "{ broken: [");
  scratch.write("in/cp-2/srv/snapshot.db", "");
  scratch.run("cd in && tar -cf ../machine.tar cp-2");
  // On a whole machine, an absent key is reported as missing.
  for (const std::string paths : {"in/cp-2", "machine.tar"}) {
    EXPECT_EQ(verdict("--ignore manifest-file-missing " + paths), "log-data-lost cp-2\n1\n");
    EXPECT_EQ(scratch.run("grep -c 'complete\": true' report.json").out, "1\n");
    EXPECT_TRUE(holds(verdict(paths), "manifest-file-missing cp-2"));
  }
}

TEST_F(NodeTrees, ASosreportIsCheckedAsOfItsCaptureTime) {
  const std::string top = "sosreport-cp-2-2025-06-02-abcdefg";
  scratch.run("mv in/cp-2 " + top + " && rm -r " + top + "/etc/kubernetes/pki/etcd/peer.crt");
  scratch.write(
      top,
      MemoryFiles{{"sos_commands/date/date_--utc", "Mon Jun  2 09:30:00 UTC 2025\n"},
                  {"sos_commands/etcd/etcdctl_member_list",
                   "1a2b3c4d5e6f7081, started, cp-2, https://10.0.0.9:2380, https://10.0.0.9:2379, false\n"},
                  {"sos_commands/other/output.json", "{ broken"},
                  {"var/log/other.log", "panic: tocommit(13) is out of range [lastIndex(0)]\n"}});
  scratch.run("tar -cJf sos.tar.xz " + top);
  for (const std::string& path : Strings{top, "sos.tar.xz"}) {
    EXPECT_EQ(verdictOf(scratch, path), "member-peer-url-mismatch cp-2\n1\n") << path;
    EXPECT_TRUE(holds(scratch.run("etcdlint " + path).out, "as of 2025-06-02 09:30 UTC (capture time)"));
    EXPECT_TRUE(holds(scratch.run("etcdlint show inputs " + path).out, "a sosreport of cp-2"));
  }
}

TEST_F(NodeTrees, AnUnreadableFileSuggestsSudoAndGivesNoFinding) {
  // Without these capabilities, file permissions apply to root too.
  const std::string user = geteuid() == 0 ? "setpriv --bounding-set -dac_override,-dac_read_search " : "";
  for (const std::string path : {"manifests/etcd.yaml", "manifests", "pki/etcd", "pki/etcd/peer.crt", "."}) {
    const std::string target = "in/cp-2/etc/kubernetes/" + path;
    const Outcome outcome = scratch.run("top=$(realpath " + target + "); chmod 0 $top; " + user +
                                        "etcdlint in; code=$?; chmod 755 $top; exit $code");
    EXPECT_EQ(outcome.code, 2) << path;
    EXPECT_TRUE(holds(outcome.out, "Permission denied; run etcdlint with sudo")) << path;
    EXPECT_TRUE(holds(outcome.out, "no findings")) << path;
  }
}

TEST(Masters, AFilesModificationTimeIsUsedUnlessCopyingChangedIt) {
  const Scratch scratch;
  scratch.write("real", without(builtInFixture("storage-migration"), "master-[13]/*"));
  scratch.run(
      "sed -i '/ls -l/,$d' real/status.txt; cd real/master-2/etc/origin/master; touch -d 2025-01-01 ca.crt; "
      "touch -d 2025-06-02T09:20:15Z master-config.yaml; "
      "cd -; cp -a real kept; cp -r real lost; tar -cf kept.tar kept; tar -cf lost.tar lost");
  for (const std::string path :
       {"real", "kept", "kept.tar",
        "master-2=real/master-2/etc/origin/master/master-config.yaml real/status.txt"})
    EXPECT_EQ(verdictOf(scratch, path), "storage-restart-before-config master-2\n1\n") << path;
  for (const std::string path : {"lost", "lost.tar"}) {
    EXPECT_EQ(verdictOf(scratch, path), "0\n") << path;
    EXPECT_EQ(verdictOf(scratch, "--require storage-restart-before-config " + path), "2\n") << path;
  }
}

TEST(RealSnapshots, AreValidExactlyWhenEtcdRestoresThem) {
  const Scratch scratch;
  const EtcdServer server(scratch);
  ASSERT_EQ(
      scratch
          .run(
              "for i in $(seq 40); do " + server.etcdctl() + "put key-$i value-$i-$(seq -s- 300); done; " +
              server.etcdctl() +
              "snapshot save whole.db && sed 's/value-7-/value-8-/' whole.db > flipped.db && head -c -32 "
              "whole.db > no-hash.db && "
              "head -c -100 whole.db > short.db && head -c 16384 whole.db > half.db && : > empty.db && "
              "cp whole.db meta.db && printf x | dd of=meta.db bs=1 seek=16 conv=notrunc && gzip -k whole.db")
          .code,
      0);
  for (const std::string name :
       {"whole.db", "flipped.db", "no-hash.db", "short.db", "half.db", "empty.db", "meta.db"}) {
    const bool restores =
        scratch.run(server.etcdctl() + "snapshot restore " + name + " --data-dir restored-" + name).code == 0;
    EXPECT_EQ(restores, name == "whole.db");
    EXPECT_EQ(verdictOf(scratch, name), restores ? "0\n" : "backup-snapshot-damaged " + name + "\n1\n");
  }
  EXPECT_EQ(scratch.run(server.etcdctl() + "snapshot status flipped.db").code, 0);
  EXPECT_EQ(verdictOf(scratch, "whole.db.gz"), "0\n");
  EXPECT_EQ(verdictOf(scratch, "- < flipped.db"), "backup-snapshot-damaged <stdin>\n1\n");
  EXPECT_EQ(verdictOf(scratch, "$(find . -path './restored-*' -prune -o -name db -print)"),
            "backup-snapshot-damaged db\n0\n");
  EXPECT_EQ(scratch.run("etcdlint eval 'cluster.snapshots[0].clusterVersion' whole.db").out,
            scratch.run(R"(etcd --version | sed -n 's/^etcd Version: \([0-9]*\.[0-9]*\).*/"\1"/p')").out);
}

TEST(RealSnapshots, RestoresWithDifferentListsAreDifferentClusters) {
  const Scratch scratch;
  const EtcdServer server(scratch);
  const auto restore = [&](const std::string& name, const std::string& url, const std::string& members) {
    return scratch
        .run(server.etcdctl() + "snapshot restore s.db --data-dir in/" + name + "/var/lib/etcd --name " +
             name + " --initial-advertise-peer-urls " + url + " --initial-cluster " + members)
        .code;
  };
  const std::string all = "a=http://127.0.0.1:1,b=http://127.0.0.1:2,c=http://127.0.0.1:3";
  ASSERT_EQ(scratch.run(server.etcdctl() + "snapshot save s.db").code, 0);
  ASSERT_EQ(restore("a", "http://127.0.0.1:1", all) + restore("b", "http://127.0.0.1:2", all), 0);
  EXPECT_EQ(verdictOf(scratch, "in"), "0\n");
  ASSERT_EQ(restore("c", "http://127.0.0.1:3", "c=http://127.0.0.1:3"), 0);
  scratch.run("tar -czf in.tgz in");
  for (const std::string path : {"in", "in.tgz"})
    EXPECT_EQ(verdictOf(scratch, path), "member-cluster-id-split c\n1\n") << path;
}

}  // namespace
}  // namespace etcdlint::test
