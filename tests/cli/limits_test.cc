#include "read/document/tree_builder.h"
#include "ruletest/test_input.h"
#include "source/pack.h"
#include "source/walk.h"
#include "support/support.h"

namespace etcdlint::test {
namespace {

class LimitsAndFailures : public testing::Test {
 protected:
  LimitsAndFailures() {
    scratch.write("good", builtInFixture("healthy"));
    scratch.write("bad", builtInFixture("address-changed"));
  }

  // Makes a fresh copy `d`, and sets shell variables for paths in it.
  const std::string withCopy =
      "rm -rf d; cp -r good d; nodes=d/cluster-scoped-resources/core/nodes; "
      "log=d/namespaces/openshift-etcd/pods/etcd-master-0/etcd/etcd/logs/current.log; ";
  Scratch scratch;
};

TEST_F(LimitsAndFailures, EachLimitIsNamedWithTheFlagThatRaisesIt) {
  scratch.run("tar czf good.tgz good");
  scratch.expectRuns(
      {{"etcdlint good --max-entries 20",
        "cannot check: good: has more entries than the limit of 20 (--max-entries)\nexit 2"},
       {"etcdlint good.tgz --max-entries 20", "good.tgz: has more entries than the limit of 20"},
       {"etcdlint good.tgz --max-unpacked-size 20K",
        "unpacks to more than the limit of 20 KiB (--max-unpacked-size)\nexit 2"},
       {"etcdlint good --max-kept-size 50k",
        "needs more memory than the limit of 50 KiB (--max-kept-size)\nexit 2"},
       {"etcdlint - --max-kept-size 50KiB <good.tgz", "<stdin>: needs more memory"},
       {"etcdlint good --max-file-size 9K",
        "configmaps.yaml: cannot be read: it is larger than the limit of 9 KiB (--max-file-size)"},
       {"etcdlint good.tgz --max-file-size 9K >/dev/null", "exit 2"},
       {"etcdlint good --max-rule-cost 20", "costs more than the limit of 20 steps (--max-rule-cost)"},
       {"etcdlint eval 'lists.range(99).map(i, i)' good --max-rule-cost 20", "(--max-rule-cost)\nexit 2"},
       {"etcdlint admit good --apply good/namespaces/openshift-etcd/core/pods.yaml --max-file-size 1K",
        "pods.yaml: cannot be read: it is larger"},
       {"etcdlint good.tgz --max-entries 99 --max-unpacked-size 1M --max-kept-size 1M --max-file-size 1M "
        ">/dev/null",
        "exit 0"},
       {"etcdlint good --max-file-size 3G", "it can be at most 2G"},
       {"etcdlint good --max-kept-size 99999999999T", "expected a size"},
       {"etcdlint good --max-entries 1K", "expected a whole number"},
       {"etcdlint good --jobs 0", "expected a number from 1"}});
}

TEST_F(LimitsAndFailures, APathOverALimitIsNotPartlyChecked) {
  scratch.expectRuns({{"etcdlint bad --max-kept-size 50K --format json", R"("findings": [],)"},
                      {"etcdlint gate bad --max-kept-size 50K", "cannot tell"}});
}

TEST_F(LimitsAndFailures, AFileThatIsTooLargeIsRefusedBeforeItIsRead) {
  scratch.expectRuns({{withCopy + "truncate -s 1T $nodes/master-0.yaml; etcdlint d",
                       "master-0.yaml: cannot be read: it is larger than the limit of 256 MiB"},
                      {"truncate -s 1T huge; (tar c huge || true) | head -c 99999 | etcdlint -",
                       "unpacks to more than the limit of 64 GiB"},
                      // The holes of a sparse file do not count toward the limits.
                      {withCopy + "truncate -s 1T d/lastlog; tar cS d | etcdlint - >/dev/null", "exit 0"}});
}

TEST_F(LimitsAndFailures, ALongLineIsSearchedToItsEndOrRefused) {
  const std::string longLine =
      withCopy +
      "n=$(wc -l <$log); { head -c 5000000 /dev/zero | tr '\\0' x; echo ' wal: crc mismatch'; } >>$log; ";
  scratch.expectRuns(
      {{longLine + "etcdlint d | grep \"current.log:$((n + 1)):1: \"",
        "this line is longer than the limit of 4 MiB (--max-line-length)\nexit 2"},
       {longLine + "etcdlint d --max-line-length 5M --select log-corruption", "error[log-corruption]"}});
}

TEST_F(LimitsAndFailures, ASpecialFileIsNeverReadOrTreatedAsAbsent) {
  scratch.expectRuns(
      {{withCopy +
            "rm $nodes/master-2.yaml; mkfifo $nodes/master-2.yaml; etcdlint d >out; echo $?; grep cannot out",
        "2\ncannot check: d/cluster-scoped-resources/core/nodes/master-2.yaml: cannot be read: it is a FIFO"},
       {"tar c d | etcdlint - >out; echo $?; grep -c 'it is a FIFO' out", "2\n1\n"},
       {withCopy + "ln -sf $PWD/bad/${nodes#d/}/master-2.yaml $nodes; etcdlint d >out; echo $?; grep -c "
                   "'points outside' out",
        "2\n1\n"},
       {withCopy + "ln -sf /dev/zero $log; etcdlint d",
        "current.log: cannot be read: it is a link that is broken or points outside"},
       {withCopy + "ln -sf master-2.yaml $nodes/master-2.yaml; etcdlint d >/dev/null", "exit 2"},
       {withCopy + "ln -s .. $nodes/loop; ln -s a d/etcd_info/a; mkfifo d/namespaces/pipe; etcdlint d | grep "
                   "-c notice",
        "0\n"},
       {"etcdlint d >/dev/null", "exit 0"},
       {"mkdir repo; cp -r $ROOT/fixtures/kubeadm/cp-1/etc/kubernetes/manifests/etcd.yaml repo; ln -s "
        "../good repo/other; etcdlint repo",
        "notice: repo/other: is not read: it is a link that is broken or points outside"},
       {"etcdlint /dev/urandom", "/dev/urandom: cannot be read: it is a device\nexit 2"},
       {"etcdlint <(tar cz good) >/dev/null", "exit 0"}});
}

TEST_F(LimitsAndFailures, AnArchivesPathsStayInsideIt) {
  MemoryFiles members;
  for (const auto& [path, bytes] : builtInFixture("address-changed"))
    members["../../x/../dump/" + path] = bytes;
  members["../../../escaped"] = "";
  scratch.write("in/side/dump.tgz", packTarGz(members));
  scratch.write("long.tgz", packTarGz({{std::string(5000, 'a'), ""}}));
  scratch.expectRuns({{"cd in/side; etcdlint dump.tgz", "1 cause, "},
                      {"find . -name escaped -o -name dump | wc -l", "0\n"},
                      {"etcdlint long.tgz", "has a path that is longer than the limit of 4096 bytes"}});
}

TEST_F(LimitsAndFailures, AClosedPipeKeepsTheVerdictAndTheFiles) {
  const std::string closed = "exec 3> >(true); wait $!; ";
  EXPECT_EQ(
      scratch.run(closed + "etcdlint bad --output json=r.json >&3; echo $?; grep -c schemaVersion r.json")
          .out,
      "1\n1\n");
  const Outcome quiet = scratch.run(closed + "etcdlint good >&3");
  EXPECT_EQ(quiet.err + std::to_string(quiet.code), "0");
  scratch.expectRuns({{closed + "etcdlint --each good good bad >&3",
                       "stopped with 2 not checked, because standard output cannot be written\nexit 2"}});
}

TEST_F(LimitsAndFailures, AFullDiskLeavesTheOldReportIntact) {
  scratch.run("mkdir out; echo old >out/r.html; chmod 600 out/r.html; ln -s r.html out/link");
  for (const std::string name : {"r.html", "link", "new"}) {
    scratch.expectRuns({{"ulimit -f 2; etcdlint good --output html=out/" + name + " >/dev/null",
                         "cannot be written: File too large\nexit 2"}});
    EXPECT_EQ(scratch.run("ls out; cat out/link").out, "link\nr.html\nold\n");
  }
  scratch.expectRuns(
      {{"etcdlint good >/dev/full", "<stdout>: cannot be written: No space left on device\nexit 2"},
       {"etcdlint good --output json=/dev/full >/dev/null", "No space left on device\nexit 2"},
       {"etcdlint good --output html=out/link >/dev/null; stat -c '%F %a' out/*; head -c 5 out/r.html",
        "symbolic link 777\nregular file 600\n<!"}});
}

TEST_F(LimitsAndFailures, CtrlCEndsItWithNoReport) {
  // Opening the FIFO for writing blocks until etcdlint is reading.
  scratch.expectRuns(
      {{"mkfifo in; set -m; env --default-signal=INT etcdlint in --output json=r.json & exec 3>in; kill -INT "
        "$!; wait $!; echo $?; ls",
        "130\nbad\ngood\nin\n"}});
}

TEST(HugeInputs, AreRefusedBeforeTheyAreJoined) {
  MemoryFiles logs;
  MemoryFiles trees;
  std::string members;
  for (int i = 1; i <= 501; ++i) {
    const std::string n = std::to_string(i);
    logs[n + ".log"] = "2025-06-02 09:00:00.1 W | etcdserver: took too long\n";
    trees[n + "/etc/etcd/etcd.conf"] = "ETCD_NAME=n" + n;
    members += n + ", started, m" + n + ", https://m" + n + ":2380, https://m" + n + ":2379, false\n";
  }
  EXPECT_TRUE(holds(describeAll(checkFiles(logs).problems), "is past the limit of 500 logs"));
  EXPECT_TRUE(holds(describeAll(checkFiles(trees).problems), "more nodes than the limit of 100"));
  EXPECT_TRUE(holds(describeAll(checkFiles({{"list.txt", members}}).problems),
                    "list.txt:101:1: etcdctl's output has more entries"));
}

TEST(HugeInputs, AnAliasOfALongStringCountsForItsLength) {
  std::string text = "a: &a " + std::string(100'000, 'x') + "\nb: [";
  for (int i = 0; i < 400; ++i) text += "*a, ";
  EXPECT_TRUE(
      holds(describeAll(checkFiles({{"f.yaml", text + "]"}}).problems), "aliases expand past the limit"));
}

TEST(HugeInputs, ATreeHoldsOnlyAsManyValuesAsARealFileOfItsSize) {
  TreeBuilder tree;
  const Value value = Value().at(spanOf(Text::file("f", "~")));
  for (size_t i = 0; i < kMaxValues; ++i) {
    tree.add(value);
    tree.documents.clear();
  }
  EXPECT_THROW(tree.add(value), SyntaxError);
  EXPECT_NO_THROW(tree.add(Value().at(spanOf(Text::file("f", std::string(11 * kMaxValues, ' '))))));
}

}  // namespace

}  // namespace etcdlint::test
