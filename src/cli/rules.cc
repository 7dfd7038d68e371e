#include "console.h"
#include "etcdlint/authoring.h"

namespace etcdlint::cli {

int runRules(const Options& options) {
  const RuleSet rules = RuleSet::load(options.rules);
  Problems problems = rules.problems();
  print(listRules(rules, options.format == Format::Json), problems);
  return finish(problems);
}

}  // namespace etcdlint::cli
