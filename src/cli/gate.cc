#include "commands.h"
#include "console.h"
#include "delivery.h"
#include "loading.h"
#include "progress.h"

namespace etcdlint::cli {

int runGate(const Options& options) {
  if (const Problems problems = checkDestinations(options); !problems.empty()) return finish(problems);
  GateOptions question = options.gate;
  question.maxAgeSeconds = options.maxAge.value_or(question.maxAgeSeconds);
  question.blocksFrom = options.failOn.value_or(Severity::Error);
  const RuleSet rules = loadRules(options);
  const Report report = gate(rules, Progress(loadInput(rules, options)).input(), question);
  return deliver(report, options);
}

}  // namespace etcdlint::cli
