#include <unistd.h>

#include "commands.h"
#include "console.h"
#include "loading.h"

namespace etcdlint::cli {

int runCollect(const Options& options) {
  const bool isPiped = options.topic == "-";
  if (isPiped && isatty(STDOUT_FILENO) != 0)
    return finish({{"", 0, 0, "cannot write an archive to a terminal; redirect the output or give -o FILE"}});
  const RuleSet rules = loadRules(options);
  if (!rules.problems().empty()) return finish(rules.problems());
  const Capture collected = capture(rules, options.live);
  Problems gaps;
  for (const std::string& failure : collected.failures)
    gaps.push_back({"", 0, 0, "not collected: " + failure});
  // The archive records these failures, and a later check skips the rules that they affect.
  finish(gaps);
  if (collected.files.empty())
    return finish({{options.topic, 0, 0, "is not written, since nothing could be read"}});
  Problems problems;
  if (isPiped) {
    print(archiveOf(collected), problems);
    if (isOutputLost() && problems.empty())
      problems.push_back({"<stdout>", 0, 0, "was closed before the whole archive was written"});
  } else {
    writeFile(options.topic, archiveOf(collected), problems);
  }
  return finish(problems);
}

}  // namespace etcdlint::cli
