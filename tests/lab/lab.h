#pragma once

#include <array>

#include "lab/real_cluster.h"

// The test fixture for the lab, which compares etcdlint's verdicts with what real etcd does. A trial runs on
// one thread.
namespace etcdlint::test {

// The rule of a finding, and the node or other subject that it blames.
struct Cause {
  std::string rule;
  std::string subject;
  std::string cell = "`" + rule + "`";  // The text in the table.
};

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

  // These fill the column "Beforehand". Their input is the nodes' files, and etcdctl's output before the
  // change takes effect.
  void checkPredicts(const Cause& cause, const std::string& otherPaths = "");
  void checkPasses(const std::string& otherPaths = "");
  void admitRefuses(const std::string& steps, const Cause& cause);
  void admitAdmits(const std::string& steps);
  // Returns the `admit` step that applies the machine's changed pod.
  std::string applying(const Machine& machine);

  // These fill the column "etcd". A pattern matches the log line that shows the reason.
  void exitsAtStart(Machine& machine, const std::string& pattern);
  void isShutOut(const Machine& machine, const Machine& witness, const std::string& pattern);
  void clientsFail(const Machine& machine, const std::string& pattern);
  void losesQuorum(const Machine& survivor);
  // Restarts cp-2 and cp-3 with a fault, and checks that they still serve. The damage appears only when cp-1
  // stops.
  void hidesInTwo(const std::string& pattern);
  void failsWithoutTheThird();
  // Runs a command that must fail, and adds its transcript to the input of later checks.
  void commandFails(const std::string& command, const std::string& error);
  // Checks that all members accept writes, and that etcdlint then finds nothing.
  void carriesOn();
  // Works like `carriesOn`, but first checks that the other members keep working without this one.
  void carriesOnWithout(Machine& absent);
  void observed(const std::string& outcome) { row_.at(kOutcome) = outcome; }

  // These fill the column "Afterwards". Their input is first only etcdctl's output and the logs, and then the
  // nodes' files as well.
  void diagnoses(const Cause& fromOutput, const Cause& withFiles);
  void diagnoses(const Cause& cause) { diagnoses(cause, cause); }
  // Returns the cause for the current dialect, in a trial where etcdctl's JSON shows more than its tables.
  static Cause either(const Cause& withJson, const Cause& withTables);
  void findsNothing(const std::string& options = "");
  // Runs the commands in the first finding's fix as printed, and checks that the cluster is then healthy.
  void printedFixRepairs(const std::string& options = "");

 private:
  enum Column : uint8_t { kChange, kPrediction, kOutcome, kDiagnosis, kColumns };

  void expectRowOnPage() const;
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
