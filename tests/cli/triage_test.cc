#include "base/strings.h"
#include "ruletest/test_input.h"
#include "support/support.h"

namespace etcdlint::test {
namespace {

const std::string kMoved = "$ROOT/fixtures/address-changed";

// Returns the value of a Python expression, in which `j` is the JSON that the command prints.
std::string fromJson(const Scratch& scratch, const std::string& command, const std::string& expression) {
  const Outcome outcome = scratch.run(
      command + " --format json | /usr/bin/python3 -c \"import json, sys; j = json.load(sys.stdin); print(" +
      expression + ")\"");
  return outcome.out + outcome.err;
}

TEST(Show, EachViewAsTextAndJson) {
  const Scratch scratch;
  expectEachHolds(
      [&](const std::string& view) {
        return scratch.run("etcdlint show " + view + " " + kMoved + " | tr -s ' '").out;
      },
      {{"members",
        "master-2 c0ffee0ddba11ad https://10.0.0.12:2380 voter 3.5.32 ? ? ? does not answer (context "
        "deadline exceeded)\n"},
       {"certs",
        "etcd-peer-master-2 peer 2028-01-01 00:00 UTC 942 yes 10.0.0.12, 127.0.0.1, ::1, localhost\n"},
       {"config", "advertise-client-urls master-2 https://10.0.0.66:2379\n"},
       {"timeline",
        "2025-06-02 09:18 UTC master-2 restart 1 -\n2025-06-02 09:19 UTC master-0 refusal 1 a connection "
        "from master-2\n"},
       {"inputs", "current.log a log; master-0's etcd, 2025-06-02 08:00 UTC to 2025-06-02 09:28 UTC\n"}});
  expectEach(
      [&](const std::string& view) {
        return fromJson(scratch, "etcdlint show " + view + " " + kMoved, "*list(j['rows'][-1].values())[:3]");
      },
      {{"members", "master-2 master-2 c0ffee0ddba11ad\n"},
       {"config", "quota-backend-bytes master-2 8589934592\n"},
       {"timeline", "2025-06-02T09:27:00Z master-1 refusal\n"}});
}

TEST(Show, InputsSaysWhatWasNotRecognised) {
  const Scratch scratch;
  scratch.write("paste",
                "Hello,\nplease help.\nETCD_NAME=a\nETCD_DISCOVERY_PASSWORD=hunter2\n| POD | AGE |\n");
  EXPECT_EQ(fromJson(scratch, "etcdlint show inputs paste",
                     "[(r['firstLine'], r['lastLine'], r['recognised']) for r in j['rows']]"),
            "[(1, 2, False), (3, 4, True), (5, 5, False)]\n");
  EXPECT_EQ(scratch.run("etcdlint show config paste | tr -s ' '").out,
            "SETTING NODE VALUE\ndiscovery-password a ********\nname a a\n");
}

TEST(LogFiles, RotatedAndGzippedOnesCountInAFolderAndInAnArchive) {
  const Scratch scratch;
  const std::string rotated =
      "dump/namespaces/openshift-etcd/pods/etcd-master-1/etcd/etcd/logs/rotated/0.log.20250602-092500";
  scratch.write("dump", builtInFixture("healthy"));
  scratch.write(rotated, "2025-06-02T09:24:00.1+00:00 stderr F panic: walpb: crc mismatch\n");
  ASSERT_EQ(scratch.run("gzip " + rotated + " && tar czf dump.tgz dump").code, 0);
  for (const std::string path : {"dump", "dump.tgz"})
    EXPECT_EQ(fromJson(scratch, "etcdlint " + path,
                       "[(f['rule'], f['subject']) for f in j['findings']], len(j['logs'])"),
              "[('log-corruption', 'master-1')] 3\n");
  const Outcome cut = scratch.run("truncate -s -12 " + rotated + ".gz && etcdlint dump");
  EXPECT_TRUE(holds(cut.out, "092500.gz: cannot be read: its compressed data is cut off"));
}

TEST(LogFiles, ALargeOneIsStreamedWithCorrectLineNumbers) {
  const Scratch scratch;
  ASSERT_EQ(
      scratch
          .run("yes '2025-06-02 09:00:00.000000 I | mvcc: finished scheduled compaction at 100' | head "
               "-40000 > big.log;"
               "echo '2025-06-02 09:30:00.000000 W | etcdserver: alarm NOSPACE raised by peer 1a' >> big.log")
          .code,
      0);
  EXPECT_EQ(
      fromJson(
          scratch, "etcdlint a=- < big.log",
          "j['findings'][0]['locations'][0]['line'], *[j['logs'][0][k] for k in ('owner', 'start', 'end')]"),
      "40001 a 2025-06-02T09:00:00Z 2025-06-02T09:30:00Z\n");
}

TEST(SigningRequests, AKubeletsFirstRequestNamesItsNodeInItsSubject) {
  const Scratch scratch;
  const Outcome outcome = scratch.run(
      "request=$(openssl req -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -subj "
      "/CN=system:node:master-1 2>/dev/null | base64 -w0);"
      "echo \"{kind: CertificateSigningRequest, metadata: {name: c, creationTimestamp: "
      "'2025-06-02T09:00:00Z'}, spec: {username: bootstrapper, request: $request}}\" > csr.yaml;"
      "etcdlint $ROOT/fixtures/healthy csr.yaml");
  EXPECT_TRUE(holds(outcome.out, "warning[node-csr-pending]: master-1's kubelet has waited 30 minutes"));
}

TEST(Each, GivesOneReportForEachPath) {
  const Scratch scratch;
  const std::string paths = " $ROOT/fixtures/healthy nowhere " + kMoved;
  EXPECT_TRUE(holds(scratch.run("etcdlint" + paths).out, "--each"));
  const Outcome outcome = scratch.run("etcdlint --each --format json" + paths);
  EXPECT_EQ(outcome.code, 1);
  EXPECT_EQ(std::ranges::count(outcome.out, '\n'), 3);
  EXPECT_TRUE(holds(outcome.out, R"("input":"nowhere"})"));
  EXPECT_EQ(scratch.run("etcdlint --each nowhere $ROOT/fixtures/healthy").code, 2);
  EXPECT_TRUE(holds(scratch.run("etcdlint --each --format html" + paths).err, "--each supports only"));
}

// The input is sent only after the progress line has appeared, so the test does not depend on the machine's
// speed.
TEST(Progress, ShowsOnATerminalAndIsErased) {
  const Scratch scratch;
  scratch.write("slow.sh",
                "{ for _ in $(seq 300); do grep -q 'etcdlint: . s' seen && break; sleep 0.1; done; echo "
                "ETCD_NAME=a; } | etcdlint show config - > out");
  scratch.run("script -qfec 'bash slow.sh' seen");
  EXPECT_TRUE(holds(readFile(scratch.path("seen")), "\retcdlint: 1 s, waiting for input"));
  EXPECT_TRUE(holds(readFile(scratch.path("seen")), "          \r"));
  EXPECT_TRUE(holds(readFile(scratch.path("out")), "name"));
  EXPECT_EQ(scratch.run("{ sleep 1.5; echo ETCD_NAME=a; } | etcdlint show config -").err, "");
}

}  // namespace

}  // namespace etcdlint::test
