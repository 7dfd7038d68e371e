#include "console.h"
#include "etcdlint/authoring.h"
#include "progress.h"

namespace etcdlint::cli {

int runEval(const Options& options) {
  Problems problems;
  if (const auto json = evaluateExpression(options.topic, Progress(options.input).input(), problems))
    print(*json, problems);
  return finish(problems);
}

}  // namespace etcdlint::cli
