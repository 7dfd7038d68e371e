#include <filesystem>

#include "console.h"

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

}  // namespace

int runCheck(const Options& options) {
  Problems problems = outputsOverInputs(options);
  if (!problems.empty()) return finish(problems);

  const Report report = check(RuleSet::load(options.rules), options.input);
  print(render(report, options.format, usesColor(options.color)), problems);
  for (const Output& output : options.outputs)
    writeFile(output.file, render(report, output.format), problems);
  // A person who sends JSON to a file still needs to see why the check is incomplete.
  if (options.format != Format::Text) finish(report.problems);
  const int writeCode = finish(problems);
  const int code = exitCode(report, options.failOn);
  return code != 0 ? code : writeCode;
}

}  // namespace etcdlint::cli
