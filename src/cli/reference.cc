#include "console.h"
#include "etcdlint/authoring.h"

namespace etcdlint::cli {

int runReference(const Options& options) {
  const RuleSet rules = RuleSet::load(options.rules);
  Problems problems = rules.problems();
  print(options.topic == "model" ? modelReference() : ruleReference(rules), problems);
  return finish(problems);
}

}  // namespace etcdlint::cli
