#include "etcdlint/gate.h"
#include "base/strings.h"
#include "ruletest/backup_maker.h"
#include "ruletest/test_input.h"
#include "source/walk.h"
#include "support/support.h"

namespace etcdlint::test {
namespace {

// Returns the exit code, followed by the first line of the answer.
std::string gateOn(const MemoryFiles& files, const GateOptions& options = {},
                   const RuleSet& rules = builtInRules(), int64_t now = kSoonAfterCapture) {
  const Scratch scratch;
  scratch.write("in", files);
  const Report report = gate(rules, {{scratch.path("in")}, now}, options);
  return std::to_string(exitCode(report, options.blocksFrom)) + " " +
         std::string(split(render(report, Format::Text), '\n').front());
}

MemoryFiles kubeadmWithMembers() {
  MemoryFiles files = builtInFixture("kubeadm");
  files.merge(kubeadmMembers());
  return files;
}

TEST(Gate, AHealthyClusterOfEachKindMayGo) {
  for (const char* name : {"healthy", "healthy-ipv6", "healthy-dual-stack", "healthy-single-node"})
    EXPECT_TRUE(
        holds(gateOn(builtInFixture(name), {"v4.19.2"}), "0 go: nothing blocks the upgrade to 4.19.2"))
        << name;
  EXPECT_TRUE(holds(gateOn(kubeadmWithMembers(), {.etcdVersion = "3.7.1"}),
                    "0 go: nothing blocks the upgrade to etcd 3.7.1"));
}

TEST(Gate, ARolloutMeansWaitUnlessSomethingLastingBlocksToo) {
  const MemoryFiles rolling = edited(builtInFixture("healthy"), "*/kubeapiservers/*",
                                     "latestAvailableRevision: 5", "latestAvailableRevision: 6");
  EXPECT_EQ(exitCode(checkFiles(rolling), Severity::Warning), 0);
  EXPECT_TRUE(holds(gateOn(rolling), "1 wait: kube-apiserver is rolling out revision 6"));
  EXPECT_EQ(gateOn(rolling, {"4.20.0"}),
            "1 stop: the cluster cannot move from 4.18.12 to 4.20.0 in one step (and 1 more)");
  EXPECT_TRUE(holds(gateOn(builtInFixture("address-changed")), "1 stop: master-2's address is 10.0.0.66"));
}

TEST(Gate, EachRequiredPieceOfEvidenceIsAskedFor) {
  expectEachHolds(
      [](const std::string& glob) { return gateOn(without(builtInFixture("healthy"), glob), {"4.19.0"}); },
      {{"etcd_info/*",
        "2 cannot tell: the gate needs the etcd member list: oc exec -n openshift-etcd etcd-NODE -c etcdctl "
        "-- etcdctl member list"},
       {"*/openshift-etcd/core/secrets.yaml",
        "2 cannot tell: the gate needs the Secrets of openshift-etcd, for master-0's certificates"},
       {"*/etcds/*", "2 cannot tell: the gate needs the etcd operator's status: oc get etcd"},
       {"*/nodes/*",
        "2 cannot tell: the gate needs the Node objects, for master-0, master-1, master-2: oc get nodes"},
       {"*/openshift-etcd/core/[cp]o*",
        "2 cannot tell: the gate needs the etcd pods, for master-0's etcd settings"},
       {"*/clusterversions/*",
        "2 cannot tell: the gate needs the ClusterVersion, for the version that runs"}});
  EXPECT_TRUE(holds(gateOn(without(kubeadmWithMembers(), "etcd_info/endpoint*")),
                    "2 cannot tell: the gate needs etcd's endpoint health, for cp-1's health"));
  EXPECT_TRUE(holds(gateOn(without(kubeadmWithMembers(), "cp-3/*")), "2 cannot tell: the gate needs "));
  EXPECT_TRUE(holds(gateOn(kubeadmMembers()), "2 cannot tell: "));
}

TEST(Gate, OldEvidenceIsRefused) {
  const MemoryFiles files = builtInFixture("healthy");
  EXPECT_TRUE(holds(gateOn(files, {.maxAgeSeconds = 600}), "0 go"));
  EXPECT_TRUE(holds(gateOn(files, {.maxAgeSeconds = 599}),
                    "2 cannot tell: the evidence is 10 minutes old, which is more than --max-age"));
  EXPECT_TRUE(holds(gateOn(files, {}, builtInRules(), kSoonAfterCapture + 1000 * kSecondsPerDay),
                    "1 cannot tell: the evidence is 1000 days old"));
  const Scratch fresh;
  fresh.write("now/timestamp", "2025-06-09 09:30:00 +0000 UTC\n");
  EXPECT_TRUE(holds(fresh.run("etcdlint gate $ROOT/fixtures/healthy now --now 2025-06-09T09:40:00Z").out,
                    "the evidence is 7 days old"));
  // Without a timestamp file, the age comes from the files' modification times.
  const Scratch scratch;
  scratch.write("in", without(kubeadmWithMembers(), "timestamp"));
  const std::string command = "etcdlint gate in/cp-? in/etcd_info/* --now 2025-06-02T09:40:00Z | head -1";
  EXPECT_TRUE(holds(scratch.run(command).out, "go: "));
  EXPECT_TRUE(holds(scratch.run("touch -d 2025-05-30 in/etcd_info/member_list.json; " + command).out,
                    "cannot tell: the evidence is 3 days old"));
  EXPECT_TRUE(holds(scratch.run("mv in/etcd_info in/loose; " + replaceAll(command, "etcd_info", "loose")).out,
                    "3 days old"));
}

TEST(Gate, ARequiredBackupMustBeThereAndSound) {
  const RuleSet rules = RuleSet::load({.folders = {}, .select = {}, .ignore = {}, .require = {"backup-*"}});
  const auto with = [&rules](const std::string& name, const std::string& bytes) {
    MemoryFiles files = kubeadmWithMembers();
    if (!name.empty()) files["backup/" + name] = bytes;
    return gateOn(files, {}, rules);
  };
  const std::string whole = makeSnapshot("3.6.0");
  EXPECT_TRUE(holds(with("", ""),
                    "2 cannot tell: backup-incomplete is required, but was not checked; missing: a backup"));
  EXPECT_TRUE(holds(with("etcd-2025-06-01.db", whole), "0 go"));
  EXPECT_TRUE(holds(with("etcd-2025-05-01.db", whole), "1 stop: the newest snapshot"));
  EXPECT_TRUE(
      holds(with("etcd-2025-06-01.db", whole.substr(0, 9000)), "1 stop: etcd-2025-06-01.db is cut off"));
}

TEST(Gate, EachClusterOfAFleetGetsItsAnswer) {
  const Outcome outcome = Scratch().run(
      "cd $ROOT/fixtures; etcdlint gate --each healthy learner-endpoint kubeadm --now 2025-06-02T09:40:00Z "
      "--format json | grep -o '\"verdict\":\"[a-z-]*' | cut -c12-");
  EXPECT_EQ(outcome.out, "go\nstop\ncannot-tell\n");
  EXPECT_EQ(outcome.code, 1);
}

TEST(Gate, AMistakeInAnOptionIsNeverAGo) {
  EXPECT_EQ(gateOn(builtInFixture("healthy"), {"latest"}),
            "2 cannot tell: --to 'latest' is not a version such as 4.19.3 or 1.34.2");
  expectEachHolds([](const std::string& options) { return Scratch().run("etcdlint gate " + options).err; },
                  {{"x --to ''", "--to: its argument is empty"},
                   {"x --config ''", "--config: its argument is empty"},
                   {"x --max-age 60", "--max-age: expected a length of time"},
                   {"", "PATH or --live is required"},
                   {"x --context a", "--context requires --live"}});
  EXPECT_EQ(parseSeconds("2d"), 172'800);
  EXPECT_EQ(parseSeconds("1h30m"), 5400);
  EXPECT_EQ(parseSeconds("-1h"), std::nullopt);
}

}  // namespace

}  // namespace etcdlint::test
