#include "console.h"
#include "etcdlint/authoring.h"

namespace etcdlint::cli {

int runReference(const Options& options) {
  RuleOptions ruleOptions = options.rules;
  ruleOptions.withBuiltIns = options.topic == "rules";
  const RuleSet rules = RuleSet::load(ruleOptions);
  Problems problems = rules.problems();
  print(options.topic == "man"     ? manualPage(options.outline())
        : options.topic == "model" ? modelReference()
                                   : ruleReference(rules),
        problems);
  return finish(problems);
}

}  // namespace etcdlint::cli
