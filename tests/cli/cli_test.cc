#include "base/bytes.h"
#include "base/strings.h"
#include "ruletest/certificate_maker.h"
#include "ruletest/test_input.h"
#include "support/support.h"

namespace etcdlint::test {
namespace {

const std::string kSiteRule = R"(formatVersion: 1
id: site-subnet
summary: A node is outside the subnet
severity: warning
checks:
  - forEach: {node: cluster.nodes}
    assert: cidr('10.0.0.0/27').containsIP(node.address)
    node: node
    message: "{{ node }} is outside"
)";

class Cli : public testing::Test {
 protected:
  Cli() {
    scratch.write("good", builtInFixture("healthy"));
    scratch.write("bad", builtInFixture("address-changed"));
    scratch.write("rules/site.yaml", kSiteRule);
  }

  Scratch scratch;
};

TEST_F(Cli, ExitCodeFollowsFindingsAndOptions) {
  scratch.expectRuns({{"etcdlint good", "exit 0"},
                      {"etcdlint check bad", "exit 1"},
                      {"etcdlint bad --fail-on never", "exit 0"},
                      {"etcdlint bad --select 'env-*'", "exit 0"},
                      {"etcdlint bad --rules rules --select site-subnet", "exit 0"},
                      {"etcdlint bad --rules rules --select site-subnet --fail-on warning", "exit 1"},
                      {"etcdlint good --now 2030-01-01", "error[cert-expired]"},
                      {"etcdlint good --now 2030-01-01 --ignore 'cert-*'", "exit 0"},
                      {"etcdlint good --require cert-key-mismatch >/dev/null", "exit 2"},
                      {"etcdlint bad nowhere >/dev/null", "exit 1"}});
}

TEST_F(Cli, BadUsageAndBadInputNameTheCause) {
  scratch.write("empty/timestamp", "");
  scratch.expectRuns({{"etcdlint", "exit 2"},
                      {"etcdlint nowhere", "nowhere: cannot be read: No such file or directory\nexit 2"},
                      {"etcdlint empty", "empty: nothing could be judged"},
                      {"etcdlint good --now tomorrow", "expected a date"},
                      {"etcdlint good --select cert-expird", "did you mean 'cert-expired'?"},
                      {"etcdlint good bad", "another cluster"},
                      {"etcdlint explain cert-expird", "did you mean 'cert-expired'?\nexit 2"},
                      {"etcdlint good >/dev/full", "cannot be written"},
                      {"printf 'a: [\\n' | etcdlint -", "<stdin>:1:"}});
}

TEST_F(Cli, ReadsAnArchiveFromAFileOrStdin) {
  scratch.expectRuns({{"tar czf a.tgz bad; etcdlint a.tgz",
                       "--> a.tgz!bad/cluster-scoped-resources/core/nodes/master-2.yaml:"},
                      {"etcdlint - < a.tgz", "--> <stdin>!bad/"}});
}

TEST_F(Cli, WritesReportsButNeverOverAnInput) {
  scratch.expectRuns(
      {{"etcdlint bad --output json=a.json --output junit=a.xml >/dev/null; grep -l cert-peer-missing-ip a.*",
        "a.json\na.xml\n"},
       {"etcdlint bad --format json | cmp - a.json; echo ${PIPESTATUS[1]}", "0\n"},
       {"etcdlint good --rules rules/site.yaml --output json=rules/site.yaml", "will not overwrite"}});
  EXPECT_EQ(readFile(scratch.path("rules/site.yaml")), kSiteRule);
}

TEST_F(Cli, ColoursOnlyATerminal) {
  const auto isColoured = [this](const std::string& command) {
    return contains(scratch.run(command).out, "\x1b[1;31m");
  };
  const std::string onTerminal = "TERM=xterm script -qec 'etcdlint bad' /dev/null";
  EXPECT_TRUE(isColoured("NO_COLOR= " + onTerminal));
  EXPECT_FALSE(isColoured("NO_COLOR=1 " + onTerminal));
  EXPECT_FALSE(isColoured("etcdlint bad"));
  EXPECT_TRUE(isColoured("etcdlint bad --color always"));
}

TEST_F(Cli, HelpsARuleAuthor) {
  scratch.write("cycle/a.yaml", kSiteRule + "explains: [site-subnet]\n");
  scratch.write("pass/a.yaml",
                kSiteRule + "tests:\n- {name: out, fixture: address-changed, expect: [master-2]}\n");
  scratch.write("skip/a.yaml",
                kSiteRule + "tests:\n- {name: none, files: {a.txt: ''}, expect: [master-2]}\n");
  scratch.expectRuns({{"etcdlint rules --rules rules", "site-subnet "},
                      {"etcdlint explain endpoint-is-learner", "\nWhy\n"},
                      {"etcdlint eval 'cluster.nodes[2].address' bad", "\"10.0.0.66\"\nexit 0"},
                      {"etcdlint rules --rules cycle", "cycle/a.yaml:10:12: 'explains' forms a cycle"},
                      {"etcdlint test pass", "1 passed, 0 failed\nexit 0"},
                      {"etcdlint test skip", "but it is skipped; missing: the Node objects"},
                      {"etcdlint test skip", "exit 1"},
                      {"etcdlint test rules", "no test ran"}});
}

TEST_F(Cli, NoPrivateKeyReachesAReport) {
  const CertificateRequest request{"peer", {"10.0.0.1"}, true, true, false, {0, 0}, {4'000'000'000, 0}};
  const std::string key = makeCertificate(request, nullptr).key;
  scratch.write("secret.json", R"({"apiVersion":"v1","kind":"Secret","data":{"tls.key":")" +
                                   encodeBase64(key) + R"(","tls.crt":")" +
                                   encodeBase64(makeCertificate(request, nullptr).certificate) +
                                   R"("},"metadata":{"name":"etcd-peer-a","namespace":"openshift-etcd"}})");
  for (const std::string format : {"text", "json", "junit"}) {
    const Outcome outcome = scratch.run("etcdlint secret.json --format " + format);
    EXPECT_EQ(outcome.code, 1);
    for (size_t at = 0; at + 16 < key.size(); at += 16) {
      EXPECT_FALSE(holds(outcome.out, key.substr(at, 16)));
      EXPECT_FALSE(holds(outcome.out, encodeBase64(key).substr(at, 16)));
    }
  }
}

}  // namespace
}  // namespace etcdlint::test
