#include "console.h"
#include "etcdlint/authoring.h"
#include "loading.h"

namespace etcdlint::cli {

int runRules(const Options& options) {
  const RuleSet rules = loadRules(options);
  Problems problems = rules.problems();
  print(listRules(rules, options.format == Format::Json), problems);
  return finish(problems);
}

}  // namespace etcdlint::cli
