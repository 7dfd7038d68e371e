#pragma once

#include <array>

#include "lab/real_cluster.h"

namespace etcdlint::test {

// The rule of a finding, and the node or other subject that it blames.
struct Cause {
  std::string rule;
  std::string subject;
  std::string cell = "`" + rule + "`";  // As the table has it.
};

// etcd's logger, and the form of etcdctl's output.
using Dialect = std::pair<std::string, std::string>;

// One trial on a real cluster. Its steps fill one row, which must be in the table of docs/lab.md.
class Lab : public testing::TestWithParam<Dialect> {
 protected:
  void SetUp() override;
  void TearDown() override;

  // Names the trial, and forms its cluster.
  void begin(const std::string& change, size_t size = 3);
  RealCluster& cluster() { return cluster_.value(); }
  Machine& cp(size_t number) { return cluster().machine(number); }
  const Scratch& scratch() const { return scratch_; }

  // Beforehand. These see the nodes' files and what etcdctl says of the cluster as it still runs.
  void checkPredicts(const Cause& cause, const std::string& otherPaths = "");
  void checkPasses(const std::string& otherPaths = "");
  void admitRefuses(const std::string& steps, const Cause& cause);
  void admitAdmits(const std::string& steps);
  // The step that puts the machine's changed pod in place.
  std::string applying(const Machine& machine);

  // What etcd does. A pattern is the line of a log that shows why.
  void exitsAtStart(Machine& machine, const std::string& pattern);
  void isShutOut(const Machine& machine, const Machine& witness, const std::string& pattern);
  void clientsFail(const Machine& machine, const std::string& pattern);
  void losesQuorum(const Machine& survivor);
  // cp-2 and cp-3 restart with a fault, and still serve. Once that is diagnosed, cp-1's loss shows the
  // damage.
  void hidesInTwo(const std::string& pattern);
  void failsWithoutTheThird();
  // Its transcript becomes part of what etcdctl printed.
  void commandFails(const std::string& command, const std::string& error);
  // All take writes, and nothing is found afterwards.
  void carriesOn();
  // The same, after the other two have shown that they can do without this one.
  void carriesOnWithout(Machine& absent);
  void observed(const std::string& outcome) { row_.at(kOutcome) = outcome; }

  // Afterwards. These see only what etcdctl and the logs printed, and then the nodes' files as well.
  void diagnoses(const Cause& fromOutput, const Cause& withFiles);
  void diagnoses(const Cause& cause) { diagnoses(cause, cause); }
  // For where the two dialects do not hold the same evidence.
  static Cause either(const Cause& withZap, const Cause& withCapnslog);
  void findsNothing(const std::string& options = "");
  // Runs the commands in the first finding's fix as printed, after which all must be well.
  void printedFixRepairs(const std::string& options = "");

 private:
  enum Column : uint8_t { kChange, kPrediction, kOutcome, kDiagnosis, kColumns };

  Value judge(const std::string& arguments, int exitCode);
  void expectFirst(const Value& report, const Cause& cause) const;
  void expectClean(const std::string& arguments);
  std::string trees();
  std::string output();

  Scratch scratch_;
  std::optional<RealCluster> cluster_;
  std::array<std::string, kColumns> row_;
  std::string lastReport_;
  std::string lastFix_;
};

}  // namespace etcdlint::test
