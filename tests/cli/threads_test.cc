#include "base/strings.h"
#include "ruletest/test_input.h"
#include "source/walk.h"
#include "support/support.h"

namespace etcdlint::test {
namespace {

// ci/test runs these a second time, on the program under ThreadSanitizer.
class Threads : public testing::Test {
 protected:
  Threads() {
    scratch.write("good", builtInFixture("healthy"));
    scratch.write("nodes", builtInFixture("kubeadm"));
    MemoryFiles files = builtInFixture("address-changed");
    for (auto& [path, bytes] : files) {
      while (path.ends_with(".log") && bytes.size() < 600'000) bytes += bytes;
    }
    scratch.write("moved", files);
    files.at("namespaces/openshift-etcd/core/secrets.yaml") += "[";
    files.at("cluster-scoped-resources/core/nodes/master-1.yaml") += "\"";
    scratch.write("damaged", files);
  }

  // Returns the output with one thread, and checks that more threads give the same output.
  Outcome sameForAnyJobs(const std::string& command) const {
    Outcome one = scratch.run(command + " --now 2025-06-02T09:40:00Z --jobs 1");
    for (const std::string jobs : {"2", "5"}) {
      const Outcome more = scratch.run(command + " --now 2025-06-02T09:40:00Z --jobs " + jobs);
      EXPECT_EQ(std::tie(more.code, more.out, more.err), std::tie(one.code, one.out, one.err))
          << command << jobs;
    }
    return one;
  }

  Scratch scratch;
};

TEST_F(Threads, DoNotChangeTheReport) {
  EXPECT_EQ(sameForAnyJobs("etcdlint moved --format html").code, 1);
  EXPECT_TRUE(holds(sameForAnyJobs("tar cz damaged | etcdlint - --format json").out, "invalid YAML"));
  EXPECT_EQ(sameForAnyJobs("etcdlint admit good --drain master-0").code, 0);
}

TEST_F(Threads, CountEveryLineOfALogOnce) {
  const std::string line = "2025-06-02 09:00:00.1 W | etcdserver: apply took too long\n";
  std::string log;
  for (int i = 0; i < 25'000; ++i)
    log += line + "\nand a line of its own, with no time, that took too long\n";
  scratch.write("etcd.log", log);
  EXPECT_TRUE(holds(sameForAnyJobs("etcdlint show timeline etcd.log --format json").out, "\"count\": 50000"));
}

TEST_F(Threads, DoNotReportErrorsInFilesThatNoRuleRead) {
  const Outcome outcome = sameForAnyJobs("etcdlint eval now damaged/namespaces");
  EXPECT_EQ(outcome.err + std::to_string(outcome.code), "0");
}

TEST_F(Threads, AFleetKeepsItsOrderAndContinuesAfterABadDump) {
  scratch.write("rules/mistake.yaml",
                "{formatVersion: 1, id: mistake, summary: s, severity: note, checks: [{assert: 1 / 0 == 1, "
                "message: m}]}");
  const Outcome outcome =
      sameForAnyJobs("etcdlint --each moved nowhere good damaged nodes good --rules rules --format json");
  const Strings inputs = {"moved", "nowhere", "good", "damaged", "nodes", "good"};
  const std::vector<std::string_view> lines = split(trim(outcome.out), '\n');
  ASSERT_EQ(lines.size(), inputs.size());
  for (size_t i = 0; i < lines.size(); ++i)
    EXPECT_TRUE(lines[i].ends_with("\"input\":\"" + inputs[i] + "\"}")) << i;
  EXPECT_EQ(outcome.code, 1);
}

}  // namespace

}  // namespace etcdlint::test
