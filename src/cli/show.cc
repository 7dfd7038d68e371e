#include "commands.h"
#include "console.h"
#include "progress.h"
#include "rule_loading.h"

namespace etcdlint::cli {

int runShow(const Options& options) {
  const RuleSet rules = loadRules(options);
  Problems problems = rules.problems();
  const std::string text =
      show(options.view, rules, Progress(options.input).input(), options.format == Format::Json, problems);
  print(text, problems);
  return finish(problems);
}

}  // namespace etcdlint::cli
