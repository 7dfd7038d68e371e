#include "console.h"
#include "delivery.h"
#include "loading.h"
#include "progress.h"

namespace etcdlint::cli {
namespace {

int checkOne(const RuleSet& rules, const Input& input, const Options& options) {
  Report report = check(rules, Progress(input).input());
  if (options.isEach) report.input = input.paths.front();
  return deliver(report, options);
}

// Findings in any cluster outrank another's being unreadable, as they do within one.
int checkEach(const RuleSet& rules, const Options& options) {
  const bool isOneDocument =
      options.format == Format::Junit || options.format == Format::Sarif || options.format == Format::Html;
  if (isOneDocument || !options.outputs.empty())
    return finish({{"", 0, 0, "--each prints text, json, github or markdown, and takes no --output"}});
  int code = 0;
  for (const std::string& path : options.input.paths) {
    const int own = checkOne(rules, {{path}, options.input.now}, options);
    if (code != 1 && own != 0) code = own;
  }
  return code;
}

}  // namespace

int runCheck(const Options& options) {
  if (const Problems problems = checkDestinations(options); !problems.empty()) return finish(problems);
  const RuleSet rules = loadRules(options);
  return options.isEach ? checkEach(rules, options) : checkOne(rules, loadInput(rules, options), options);
}

}  // namespace etcdlint::cli
