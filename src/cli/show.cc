#include "commands.h"
#include "console.h"
#include "loading.h"
#include "progress.h"

namespace etcdlint::cli {

int runShow(const Options& options) {
  const RuleSet rules = loadRules(options);
  Problems problems = rules.problems();
  const std::string text = show(options.view, rules, Progress(loadInput(rules, options)).input(),
                                options.format == Format::Json, problems);
  print(text, problems);
  return finish(problems);
}

}  // namespace etcdlint::cli
