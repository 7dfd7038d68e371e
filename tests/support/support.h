#pragma once

#include <gtest/gtest.h>

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include <algorithm>
#include "etcdlint/check.h"
#include "source/source.h"
#include "source/walk.h"
#include "value/value.h"

// Helpers that many tests share: table-driven expectations, checks of files in memory, and scratch folders.
// Use them only on the test's thread.
namespace etcdlint::test {

using Strings = std::vector<std::string>;

// Inputs with the result that each should give.
using Cases = std::vector<std::pair<std::string, std::string>>;
void expectEach(const std::function<std::string(const std::string&)>& function, const Cases& cases);
// Works like `expectEach`, but each result only has to contain the expected text.
void expectEachHolds(const std::function<std::string(const std::string&)>& function, const Cases& cases);

testing::AssertionResult holds(std::string_view text, std::string_view part);
// Returns the pattern's first group for each match.
Strings captures(const std::string& text, const std::string& pattern);

// Returns the value as JSON on one line.
std::string compact(const Value& value);
// Returns the value's location in its file as "LINE:COLUMN TEXT".
std::string placeOf(const Value& value);
// Returns one line for each problem.
std::string describeAll(const Problems& problems);

// Returns the expression's value on these files as compact JSON, or "error: ..." with the input's problems.
std::string evaluateOn(const MemoryFiles& files, const std::string& expression);
// Checks that each expression has its expected value on these files.
void expectValues(const MemoryFiles& files, const Cases& cases);

// Returns the files with every `from` replaced in those that match the glob. At least one must change.
MemoryFiles edited(MemoryFiles files, const std::string& glob, std::string_view from, std::string_view to);
MemoryFiles without(MemoryFiles files, const std::string& glob);

const RuleSet& builtInRules();

// Ten minutes after the fixtures were captured.
inline constexpr int64_t kSoonAfterCapture = 1'748'857'200;

// Returns etcdctl's output for the fixture `kubeadm`, which does not include any.
MemoryFiles kubeadmMembers();

// These return the report of the built-in rules, or of only the rules in the given text.
Report checkFiles(const MemoryFiles& files);
Report checkFiles(const MemoryFiles& files, const std::string& rules);
// These return "RULE SUBJECT" for each finding. `causesOf` omits the findings that another one explains.
Strings findingsOf(const Report& report);
Strings causesOf(const Report& report);
std::string statusOf(const Report& report, const std::string& id);

std::string readFile(const std::string& path);

struct Outcome {
  int code = 0;
  std::string out;
  std::string err;
};

// A temporary folder for tests that need real files or programs. The destructor removes it.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  std::string path(const std::string& name) const { return folder_ + "/" + name; }
  void write(const std::string& name, const std::string& bytes) const;
  void write(const std::string& folder, const MemoryFiles& files) const;
  // Runs a bash command in the folder, with the program under test on PATH and the project in $ROOT.
  Outcome run(const std::string& command) const;
  // Checks that each command's output, followed by "exit N", contains the expected text.
  void expectRuns(const Cases& cases) const;

 private:
  std::string folder_;
};

}  // namespace etcdlint::test
