#include "live/child.h"
#include "live/scrub.h"
#include "source/walk.h"
#include "support/support.h"

namespace etcdlint::test {
namespace {

TEST(Child, ArgumentsStayTextAndVariablesAreAdded) {
  const auto results =
      runCommands({{{"printf", "%s|", "$(id)", "a b;c"}}, {{"printenv", "HOME"}, {{"HOME", "x"}}}}, 30);
  EXPECT_EQ(results[0].output, "$(id)|a b;c|");
  EXPECT_EQ(results[0].failure, std::nullopt);
  EXPECT_EQ(results[1].output, "x\n");
}

TEST(Child, AFailureKeepsTheOutputAndTheLineThatSaysWhy) {
  const auto results =
      runCommands({{{"sh", "-c", "echo part; printf 'W1 retrying\\nError: no route\\nbye\\n' >&2; exit 1"}},
                   {{"false"}},
                   {{"no-such-program"}}},
                  30);
  EXPECT_EQ(results[0].output, "part\n");
  EXPECT_EQ(results[0].failure, "Error: no route");
  EXPECT_EQ(results[1].failure, "exit code 1");
  EXPECT_EQ(results[2].failure, "no-such-program cannot be started: No such file or directory");
}

// Each of the two commands can finish only while the other is running.
TEST(Child, CommandsRunInParallelAndUnderALimit) {
  const Scratch scratch;
  scratch.run("mkfifo pipe");
  EXPECT_EQ(
      runCommands({{{"cat", scratch.path("pipe")}}, {{"sh", "-c", "echo met > $0", scratch.path("pipe")}}},
                  30)[0]
          .output,
      "met\n");
  EXPECT_EQ(runCommands({{{"cat", scratch.path("pipe")}}}, 1)[0].failure, "no answer within 1 s (--timeout)");
}

TEST(Scrub, RemovesSecretsAndKeepsTheTextParseable) {
  const std::string keyword = "PRIVATE KEY-----";
  expectEach(
      scrubText,
      {{"a -----BEGIN EC " + keyword + "\nAAAA\n-----END EC " + keyword + " b", "a REDACTED b"},
       {"--password=s3cret --b", "--password=REDACTED --b"},
       {R"({"token":"a b;c","x":1})", R"({"token":"REDACTED","x":1})"},
       {"- name: DB_PASSWORD\n  value: a b\n- name: X", "- name: DB_PASSWORD\n  value: REDACTED\n- name: X"},
       {"as sha256~abcdefghijklmnopqrstuvwxyz.", "as REDACTED."},
       {"http://me:pw@proxy:3128", "http://me:REDACTED@proxy:3128"}});
  for (const std::string kept : {R"({"secret":{"secretName":"a"},"automountServiceAccountToken":false})",
                                 "TOKEN=$(uuidgen)", R"(--token="${T}")", "secret: /etc/a"})
    EXPECT_EQ(scrubText(kept), kept);
}

TEST(Collection, ALaterFormatIsRefusedAndAFilteredListIsCompleteOnlyForItsPods) {
  EXPECT_TRUE(
      holds(describeAll(checkFiles({{"etcdlint-collection.json", R"({"formatVersion": 2})"}}).problems),
            "reads collections of formatVersion 1"));
  const MemoryFiles files = {
      {"namespaces/kube-system/core/pods.json",
       R"({"kind": "PodList", "apiVersion": "v1", "metadata": {"etcdlintNamePrefixes": ["etcd"]}, "items": []})"}};
  EXPECT_TRUE(holds(evaluateOn(files, "objects('v1', 'Pod', 'kube-system').size()"), "unknown"));
}

TEST(Live, WithoutAClientNothingIsCheckedAndNothingWritten) {
  const Scratch scratch;
  const Outcome outcome =
      scratch.run("etcdlint gate --live --client ./absent $ROOT/fixtures/healthy --now 2025-06-02T09:40:00Z");
  EXPECT_EQ(outcome.code, 2);
  EXPECT_TRUE(outcome.out.starts_with("cannot tell: the live cluster could not be read: ./absent"))
      << outcome.out;
  EXPECT_EQ(scratch.run("etcdlint collect --client ./absent -o c.tgz; echo $?; ls").out, "2\n");
}

}  // namespace

}  // namespace etcdlint::test
