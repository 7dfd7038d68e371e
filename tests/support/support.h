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

namespace etcdlint::test {

using Strings = std::vector<std::string>;

// Inputs with the result that each should give.
using Cases = std::vector<std::pair<std::string, std::string>>;
void expectEach(const std::function<std::string(const std::string&)>& function, const Cases& cases);
// The same, where each result need only hold the text.
void expectEachHolds(const std::function<std::string(const std::string&)>& function, const Cases& cases);

testing::AssertionResult holds(std::string_view text, std::string_view part);
// The pattern's first group, at each match.
Strings captures(const std::string& text, const std::string& pattern);

// The value as JSON on one line.
std::string compact(const Value& value);
// "LINE:COLUMN TEXT" of the value's place in its file.
std::string placeOf(const Value& value);
// One line for each.
std::string describeAll(const Problems& problems);

// The expression's value on these files as compact JSON, or "error: ..." with the input's problems.
std::string evaluateOn(const MemoryFiles& files, const std::string& expression);
// Expressions with the values that they should have on these files.
void expectValues(const MemoryFiles& files, const Cases& cases);

// A built-in fixture with every `from` replaced in the files that match the glob. Something must change.
MemoryFiles edited(MemoryFiles files, const std::string& glob, std::string_view from, std::string_view to);
MemoryFiles without(MemoryFiles files, const std::string& glob);

const RuleSet& builtInRules();

// Ten minutes after the fixtures were captured.
inline constexpr int64_t kSoonAfterCapture = 1'748'857'200;

// etcdctl's output for the fixture `kubeadm`, which has none.
MemoryFiles kubeadmMembers();

// The report of the built-in rules, or of just the rules in this text.
Report checkFiles(const MemoryFiles& files);
Report checkFiles(const MemoryFiles& files, const std::string& rules);
// "RULE SUBJECT" for each finding; `causes` leaves out those that another explains.
Strings findingsOf(const Report& report);
Strings causesOf(const Report& report);
std::string statusOf(const Report& report, const std::string& id);

std::string readFile(const std::string& path);

struct Outcome {
  int code = 0;
  std::string out;
  std::string err;
};

// A folder that lasts as long as the object, for tests that need real files or programs.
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
  // Each command's output, followed by "exit N", must hold the text.
  void expectRuns(const Cases& cases) const;

 private:
  std::string folder_;
};

}  // namespace etcdlint::test
