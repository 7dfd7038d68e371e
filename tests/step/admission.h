#pragma once

#include "source/walk.h"
#include "support/support.h"

namespace etcdlint::test {

// Asks `admit` about a cluster, with files in a scratch folder.
class Admit : public testing::Test {
 protected:
  void given(const MemoryFiles& files);
  void given(const char* fixture);

  // `steps` are words as on the command line; `@` stands for the scratch folder.
  Report reportOn(const std::string& steps) const;
  // The exit code, then the rules of the introduced errors that no other explains, then each problem.
  std::string outcomeOf(const std::string& steps) const;
  // "RULE SUBJECT" for each finding with this change.
  Strings changed(const std::string& steps, Change change) const;
  std::string noticesOn(const std::string& steps) const;

  void expectOutcomes(const Cases& cases) const;
  // Each outcome need only hold the text.
  void expectRefusalsToJudge(const Cases& cases) const;

  Scratch scratch;

 private:
  int inputs_ = 0;
};

}  // namespace etcdlint::test
