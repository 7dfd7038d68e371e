#include "console.h"
#include "etcdlint/authoring.h"

namespace etcdlint::cli {

int runEval(const Options& options) {
  Problems problems;
  if (const auto json = evaluateExpression(options.topic, options.input, problems)) print(*json, problems);
  return finish(problems);
}

}  // namespace etcdlint::cli
