#pragma once

#include "source/walk.h"
#include "support/support.h"

// The fixture for tests of `admit`. Each test has its own instance, which belongs to the test's thread.
namespace etcdlint::test {

// Runs `admit` on a cluster whose files are in a scratch folder.
class Admit : public testing::Test {
 protected:
  void given(const MemoryFiles& files);
  void given(const char* fixture);

  // Returns the report for `steps`, which are written as on the command line. `@` stands for the scratch
  // folder.
  Report reportOn(const std::string& steps) const;
  // Returns the exit code, then the rules of the introduced errors that no other introduced finding causes,
  // then the problems.
  std::string outcomeOf(const std::string& steps) const;
  // Returns "RULE SUBJECT" for each finding with this change.
  Strings changed(const std::string& steps, Change change) const;
  std::string noticesOn(const std::string& steps) const;

  void expectOutcomes(const Cases& cases) const;
  // Expects exit code 2 for each case, with an outcome that contains the given text.
  void expectRefusalsToJudge(const Cases& cases) const;

  Scratch scratch;

 private:
  int inputs_ = 0;
};

}  // namespace etcdlint::test
