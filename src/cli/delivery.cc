#include "delivery.h"

#include <algorithm>
#include <filesystem>

#include "console.h"

namespace etcdlint::cli {

Problems checkDestinations(const Options& options) {
  std::vector<std::string> inputs = options.rules.folders;
  inputs.insert(inputs.end(), {options.rules.config, options.rules.baseline, kUsualConfig});
  std::vector<std::string> paths = options.input.paths;
  for (const Step& step : options.steps) paths.push_back(step.argument);
  for (const std::string& path : paths) inputs.insert(inputs.end(), {path, path.substr(path.find('=') + 1)});
  Problems problems;
  std::error_code ignored;
  for (const Output& output : options.outputs) {
    if (std::ranges::any_of(inputs, [&](const std::string& input) {
          return std::filesystem::equivalent(output.file, input, ignored);
        }))
      problems.push_back({output.file, 0, 0, "is an input; --output will not overwrite it"});
  }
  const std::string& baseline = options.newBaseline;
  const bool hasContent =
      std::filesystem::is_regular_file(baseline, ignored) && !std::filesystem::is_empty(baseline, ignored);
  if (hasContent && !isBaselineFile(baseline))
    problems.push_back({baseline, 0, 0, "is not a baseline; --write-baseline will not overwrite it"});
  return problems;
}

int deliver(const Report& report, const Options& options) {
  Problems problems;
  print(render(report, options.format, usesColor(options.color)), problems);
  for (const Output& output : options.outputs)
    writeFile(output.file, render(report, output.format), problems);
  if (!options.newBaseline.empty() && report.isComplete()) {
    writeFile(options.newBaseline, baselineOf(report), problems);
  } else if (!options.newBaseline.empty()) {
    problems.push_back({options.newBaseline, 0, 0, "is not written, since the check is incomplete"});
  }
  // A person who sends JSON to a file still needs to see why the check is incomplete.
  if (options.format != Format::Text) finish(report.problems);
  const int writeCode = finish(problems);
  const int code = exitCode(report, options.failOn);
  return code != 0 ? code : writeCode;
}

}  // namespace etcdlint::cli
