#include <fmt/core.h>

#include <filesystem>

#include "base/strings.h"
#include "distribution/evidence_kinds.h"
#include "etcdlint/authoring.h"
#include "read/document/yaml.h"
#include "support/etcd_releases.h"
#include "support/support.h"

namespace etcdlint::test {
namespace {

std::string projectFile(const std::string& path) { return readFile(ETCDLINT_ROOT "/" + path); }

// The text of the first fenced block that starts so, without that start.
std::string blockAfter(const std::string& page, const std::string& start) {
  const size_t begin = page.find(start) + start.size();
  return page.substr(begin, page.find("```", begin) - begin);
}

TEST(Docs, TheReferencesAreCurrent) {
  EXPECT_TRUE(projectFile("docs/rules.md") == ruleReference(RuleSet::load()))
      << "run: ./run reference rules > docs/rules.md";
  EXPECT_TRUE(projectFile("docs/model.md") == modelReference())
      << "run: ./run reference model > docs/model.md";
}

TEST(Docs, TheReadmeShowsWhatTheProgramPrints) {
  const std::string output = Scratch().run("cd $ROOT && etcdlint fixtures/address-changed").out;
  const std::string shown = blockAfter(projectFile("README.md"), "$ ./run fixtures/address-changed\n");
  const std::string start = shown.substr(0, shown.find("\n...\n"));
  EXPECT_TRUE(holds(start, "error["));
  EXPECT_EQ(output.substr(0, start.size()), start);
}

TEST(Docs, TheIncidentsShowWhatTheProgramPrints) {
  for (const std::string name :
       {"restore-split", "missing-variables", "learner-endpoint", "address-changed", "storage-migration"}) {
    const std::string command = "etcdlint fixtures/" + name;
    EXPECT_EQ(Scratch().run("cd $ROOT && " + command + " | grep '^error'").out,
              blockAfter(projectFile("docs/incidents.md"), "$ " + command + "\n"));
  }
}

TEST(Docs, TheAdmissionShowsWhatTheProgramPrints) {
  const std::string block = blockAfter(projectFile("docs/admit.md"), "```\n$ ");
  const size_t end = block.find('\n');
  EXPECT_EQ(Scratch().run("cd $ROOT && " + block.substr(0, end) + " | sed -n 1p").out, block.substr(end + 1));
}

// Each trial checks that its own row is there.
TEST(Docs, TheLabHasNoRowWithoutATrial) {
  const testing::UnitTest& tests = *testing::UnitTest::GetInstance();
  int runs = 0;
  for (int i = 0; i < tests.total_test_suite_count(); ++i) {
    if (std::string_view(tests.GetTestSuite(i)->name()) == "RealEtcd/Lab")
      runs = tests.GetTestSuite(i)->total_test_count();
  }
  const auto rowsWith = [](const std::string& pattern) {
    return std::stoi(Scratch().run("grep -cE '" + pattern + "' $ROOT/docs/lab.md").out);
  };
  // The first release runs twice, once with each of its loggers.
  EXPECT_EQ(rowsWith("^[|].* ✓ [|]") * (std::ssize(kEtcdReleases) + 1), runs);
  const int harmless = rowsWith(": (passes|admits) [|]");
  EXPECT_TRUE(
      holds(projectFile("README.md"), fmt::format("each of {} faults and passes each of {} harmless",
                                                  rowsWith("[|] (check|admit): ") - harmless, harmless)));
  EXPECT_TRUE(holds(projectFile("README.md"),
                    fmt::format("diagnoses {} more faults", rowsWith("^[|][^|]+[|]  [|].* ✓ [|]"))));
}

TEST(Docs, TheExampleRulePassesItsTests) {
  const Scratch scratch;
  scratch.write("rule.yaml", blockAfter(projectFile("docs/writing-rules.md"), "```yaml\n"));
  EXPECT_EQ(scratch.run("etcdlint test rule.yaml").out, "2 passed, 0 failed\n");
}

TEST(Docs, TheArchitectureQuotesRealCode) {
  const std::string page = projectFile("docs/architecture.md");
  const std::string sources = Scratch().run("find $ROOT/src $ROOT/data -type f -exec cat {} +").out;
  Strings quoted = captures(page, "```cpp\n(.*)\n```");
  ASSERT_EQ(quoted.size(), 5U);
  const std::string message = "- id:" + blockAfter(page, "```yaml\n- id:");
  for (const std::string_view line : split(message, '\n')) quoted.emplace_back(line);
  for (const std::string& line : quoted) EXPECT_TRUE(contains(sources, line)) << line;
}

TEST(Docs, TheExampleDistributionLoads) {
  Problems problems;
  const TextPtr text = Text::file("k0s.yaml", blockAfter(projectFile("docs/architecture.md"), "```yaml\n"));
  const Distribution k0s =
      readDistribution("k0s", parseYaml(spanOf(text), YamlDialect::Rule, problems).at(0));
  EXPECT_EQ(howToCollect(k0s, "container-logs"), "sudo journalctl -u k0scontroller > NODE.log");
  EXPECT_EQ(k0s.adviceOn("takeBackup"), "Run `sudo k0s backup` on a controller.");
}

TEST(Docs, TheReadmeLinksEveryPageAndNoLinkIsBroken) {
  const std::string readme = projectFile("README.md");
  Strings pages = {"README.md"};
  for (const auto& entry : std::filesystem::directory_iterator(ETCDLINT_ROOT "/docs")) {
    pages.push_back("docs/" + entry.path().filename().string());
    EXPECT_TRUE(holds(readme, "(" + pages.back() + ")"));
  }
  for (const std::string& page : pages) {
    for (const std::string& target : captures(projectFile(page), R"(\]\(([\w./-]+)[#)])"))
      EXPECT_TRUE(exists(std::filesystem::path(ETCDLINT_ROOT "/" + page).parent_path() / target))
          << page << ": " << target;
  }
}

}  // namespace
}  // namespace etcdlint::test
