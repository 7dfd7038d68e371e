#include "lab/lab.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <cstdlib>
#include "base/strings.h"
#include "lab/waiting.h"
#include "read/document/documents.h"
#include "support/etcd_releases.h"

namespace etcdlint::test {
namespace {

// Returns the findings that can affect the verdict, without notes.
Values findingsIn(const Value& report) {
  Values findings;
  for (const Value& finding : report["findings"].items()) {
    const std::string& change = finding["change"].str();
    if (finding["severity"].str() != "note" && change != "existing" && change != "resolved")
      findings.push_back(finding);
  }
  return findings;
}

}  // namespace

INSTANTIATE_TEST_SUITE_P(RealEtcd, Lab,
                         testing::Values(Dialect{"3.4", "zap", "json"}, Dialect{"3.4", "capnslog", "table"},
                                         Dialect{"3.5", "zap", "table"}, Dialect{"3.6", "zap", "json"},
                                         Dialect{"3.7", "zap", "table"}),
                         [](const auto& instance) {
                           return replaceAll(instance.param.release, ".", "_") + "_" + instance.param.logger;
                         });

void Lab::SetUp() {
  if (const std::string obstacle = Network::obstacle(scratch_); !obstacle.empty()) GTEST_SKIP() << obstacle;
  if (!folderOfEtcd(GetParam().release)) {
    ASSERT_EQ(std::getenv("ETCDLINT_REQUIRE_ETCD"), nullptr)
        << "ci/build-etcd has not built " << GetParam().release;
    GTEST_SKIP() << "etcd " << GetParam().release << " is not built here: ci/build-etcd needs Go";
  }
  cluster_.emplace(scratch_, GetParam());
}

// The release's own column has a tick, or else the cells in which this run differs from the row.
void Lab::expectRowOnPage() const {
  const std::string page = readFile(ETCDLINT_ROOT "/docs/lab.md");
  const size_t start = page.find("\n| " + row_.at(kChange) + " |");
  ASSERT_NE(start, std::string::npos)
      << "docs/lab.md lacks " << fmt::format("| {} |", fmt::join(row_, " | "));
  std::vector<std::string_view> cells =
      split(std::string_view(page).substr(start + 2, page.find('\n', start + 1) - start - 2), '|');
  Strings differences;
  for (size_t column = 0; column < kColumns; ++column) {
    if (trim(cells.at(column)) != row_.at(column)) differences.push_back(row_.at(column));
  }
  const auto release =
      static_cast<size_t>(std::ranges::find(kEtcdReleases, GetParam().release) - kEtcdReleases.begin());
  EXPECT_EQ(trim(cells.at(kColumns + release)), differences.empty() ? "✓" : join(differences, "; "))
      << "in docs/lab.md, for " << GetParam().release << " and " << row_.at(kChange);
}

void Lab::TearDown() {
  if (IsSkipped()) return;
  if (!HasFailure()) {
    expectRowOnPage();
    return;
  }
  cluster_.reset();
  const std::string kept = scratch_.run("cp -a --sparse=always . \"$PWD.failed\"; echo \"$PWD.failed\"").out;
  ADD_FAILURE() << "the nodes' files and logs are kept in " << kept;
}

void Lab::begin(const std::string& change, size_t size) {
  row_.at(kChange) = change;
  cluster().form(size);
}

void Lab::checkPredicts(const Cause& cause, const std::string& otherPaths) {
  cluster().askEtcdctl();
  expectFirst(judge("check etcdctl.txt " + trees() + otherPaths, 1), cause);
  row_.at(kPrediction) = "check: " + cause.cell;
}

void Lab::checkPasses(const std::string& otherPaths) {
  cluster().askEtcdctl();
  expectClean("check etcdctl.txt " + trees() + otherPaths);
  row_.at(kPrediction) = "check: passes";
}

void Lab::admitRefuses(const std::string& steps, const Cause& cause) {
  cluster().askEtcdctl();
  expectFirst(judge("admit etcdctl.txt " + trees() + steps, 1), cause);
  row_.at(kPrediction) = "admit: " + cause.cell;
}

void Lab::admitAdmits(const std::string& steps) {
  cluster().askEtcdctl();
  judge("admit etcdctl.txt " + trees() + steps, 0);
  row_.at(kPrediction) = "admit: admits";
}

std::string Lab::applying(const Machine& machine) {
  scratch_.write(machine.name() + ".yaml", machine.pod.manifest(cluster().site().etcdVersion));
  return fmt::format("--apply {0}={0}.yaml ", machine.name());
}

void Lab::exitsAtStart(Machine& machine, const std::string& pattern) {
  machine.start();
  observed(fmt::format("{} exits with {}", machine.name(), awaitExit(machine)));
  awaitLine(machine, pattern);
}

void Lab::isShutOut(const Machine& machine, const Machine& witness, const std::string& pattern) {
  awaitLine(witness, pattern);
  cluster().awaitWrites(cp(1));
  EXPECT_FALSE(cluster().takesWrites(machine));
  observed(machine.name() + " runs, and serves nobody");
}

void Lab::clientsFail(const Machine& machine, const std::string& pattern) {
  awaitLine(machine, "serving client");
  EXPECT_FALSE(cluster().takesWrites(machine));
  awaitLine(machine, pattern);
  cluster().awaitWrites(cp(1));
  observed(machine.name() + "'s clients fail");
}

void Lab::losesQuorum(const Machine& survivor) {
  cluster().insist(survivor.etcdctl("endpoint status") + " | grep 'etcdserver: no leader'");
  EXPECT_FALSE(cluster().takesWrites(survivor));
  observed("Quorum is lost");
}

void Lab::hidesInTwo(const std::string& pattern) {
  for (const size_t number : {2, 3}) cluster().restart(cp(number));
  for (const size_t number : {2, 3}) awaitLine(cp(number), pattern);
}

void Lab::failsWithoutTheThird() {
  cp(1).stop();
  // Two members that could reach each other would need one election, or at worst two.
  const size_t seen = cp(2).log().size();
  const RE2 rounds("(?s)(is starting a new election.*){3}");
  waitUntil("cp-2 has lost three elections",
            [&] { return RE2::PartialMatch(cp(2).log().substr(seen), rounds); });
  EXPECT_FALSE(cluster().takesWrites(cp(2)));
  observed("Works until cp-1 stops; then quorum is lost");
}

void Lab::commandFails(const std::string& command, const std::string& error) {
  const Outcome outcome = cluster().run(command + " 2>&1");
  EXPECT_NE(outcome.code, 0);
  EXPECT_TRUE(holds(outcome.out, error));
  scratch_.write("terminal.txt", "$ " + command + "\n" + outcome.out);
  observed("`" + error + "`");
}

void Lab::carriesOn() {
  for (const Machine& each : cluster().machines()) cluster().awaitWrites(each);
  observed("Carries on");
  findsNothing();
}

void Lab::carriesOnWithout(Machine& absent) {
  for (const Machine& each : cluster().machines()) cluster().awaitWrites(each);
  absent.stop();
  for (const Machine& each : cluster().machines()) {
    if (&each != &absent) cluster().awaitWrites(each);
  }
  absent.start();
  carriesOn();
  observed("Carries on, also without " + absent.name());
}

void Lab::diagnoses(const Cause& fromOutput, const Cause& withFiles) {
  cluster().askEtcdctl();
  expectFirst(judge("check --fail-on warning " + output(), 1), fromOutput);
  const Value report = judge("check --fail-on warning " + output() + trees(), 1);
  expectFirst(report, withFiles);
  if (const Values findings = findingsIn(report); !findings.empty()) lastFix_ = findings.front()["fix"].str();
  row_.at(kDiagnosis) = fromOutput.cell;
  if (withFiles.cell != fromOutput.cell) row_.at(kDiagnosis) += "; with files " + withFiles.cell;
}

Cause Lab::either(const Cause& withJson, const Cause& withTables) {
  Cause cause = GetParam().form == "json" ? withJson : withTables;
  cause.cell = withJson.cell + " / " + withTables.cell;
  return cause;
}

void Lab::findsNothing(const std::string& options) {
  cluster().askEtcdctl();
  expectClean("check " + output() + options);
  expectClean("check " + output() + trees() + options);
  if (row_.at(kDiagnosis).empty()) row_.at(kDiagnosis) = "Nothing";
}

void Lab::printedFixRepairs(const std::string& options) {
  re2::StringPiece rest(lastFix_);
  Strings verbs;
  for (std::string command, verb;
       RE2::FindAndConsume(&rest, "`((?:\\S+ )?etcdctl ((?:member |alarm )?\\w+)[^`]*)`", &command, &verb);) {
    cluster().insist(command);
    verbs.push_back(verb);
  }
  ASSERT_FALSE(verbs.empty()) << "no command in the fix: " << lastFix_;
  row_.at(kDiagnosis) += fmt::format(". **Repaired** by its {}", fmt::join(verbs, ", "));
  for (const Machine* each : cluster().inUse()) cluster().awaitWrites(*each);
  findsNothing(options);
}

Value Lab::judge(const std::string& arguments, int exitCode) {
  // Many clusters share this disk and these cores, so slow-disk warnings are not caused by the trial.
  const Outcome outcome = scratch_.run("etcdlint " + arguments +
                                       " --ignore log-slow-disk --output json=report.json --format text");
  lastReport_ = "etcdlint " + arguments + "\n" + outcome.out + outcome.err;
  EXPECT_EQ(outcome.code, exitCode) << lastReport_;
  Problems problems;
  const Value report =
      readDocuments(textOf(Value::string(readFile(scratch_.path("report.json")))), problems).at(0);
  EXPECT_TRUE(report["complete"].isTrue()) << lastReport_;
  return report;
}

void Lab::expectFirst(const Value& report, const Cause& cause) const {
  const Values findings = findingsIn(report);
  const Value first = findings.empty() ? Value() : findings.front();
  EXPECT_EQ(first["rule"].str() + " " + first["subject"].str(), cause.rule + " " + cause.subject)
      << lastReport_;
}

void Lab::expectClean(const std::string& arguments) { judge(arguments + " --fail-on warning", 0); }

std::string Lab::trees() {
  std::string paths;
  for (const Machine* each : cluster().inUse()) paths += each->name() + "/ ";
  return paths;
}

std::string Lab::output() {
  return readFile(scratch_.path("terminal.txt")).empty() ? "etcdctl.txt logs/ "
                                                         : "etcdctl.txt terminal.txt logs/ ";
}

}  // namespace etcdlint::test
