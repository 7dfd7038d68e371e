#include <filesystem>

#include "console.h"
#include "progress.h"

namespace etcdlint::cli {
namespace {

Problems outputsOverInputs(const Options& options) {
  std::vector<std::string> inputs = options.rules.folders;
  for (const std::string& path : options.input.paths)
    inputs.insert(inputs.end(), {path, path.substr(path.find('=') + 1)});
  Problems problems;
  for (const Output& output : options.outputs) {
    for (const std::string& input : inputs) {
      std::error_code ignored;
      if (!std::filesystem::equivalent(output.file, input, ignored)) continue;
      problems.push_back({output.file, 0, 0, "is an input; --output will not overwrite it"});
      break;
    }
  }
  return problems;
}

int checkOne(const RuleSet& rules, const Input& input, const Options& options) {
  Problems problems;
  Report report = check(rules, Progress(input).input());
  if (options.isEach) report.input = input.paths.front();
  print(render(report, options.format, usesColor(options.color)), problems);
  for (const Output& output : options.outputs)
    writeFile(output.file, render(report, output.format), problems);
  // A person who sends JSON to a file still needs to see why the check is incomplete.
  if (options.format != Format::Text) finish(report.problems);
  const int writeCode = finish(problems);
  const int code = exitCode(report, options.failOn);
  return code != 0 ? code : writeCode;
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
  if (const Problems problems = outputsOverInputs(options); !problems.empty()) return finish(problems);
  const RuleSet rules = RuleSet::load(options.rules);
  return options.isEach ? checkEach(rules, options) : checkOne(rules, options.input, options);
}

}  // namespace etcdlint::cli
