#include "commands.h"
#include "delivery.h"

namespace etcdlint::cli {

int runGate(const Options& options) {
  GateOptions question = options.gate;
  question.maxAgeSeconds = options.maxAge.value_or(question.maxAgeSeconds);
  question.blocksFrom = options.failOn.value_or(Severity::Error);
  return judgeAndDeliver(options, [&question](const RuleSet& rules, const Input& input) {
    return gate(rules, input, question);
  });
}

}  // namespace etcdlint::cli
