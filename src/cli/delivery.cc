#include "delivery.h"

#include <unistd.h>

#include <algorithm>
#include <filesystem>

#include "console.h"
#include "etcdlint/fleet.h"
#include "loading.h"
#include "progress.h"

namespace etcdlint::cli {
namespace {

// Returns a problem for each output file that must not be overwritten.
Problems checkDestinations(const Options& options) {
  std::vector<std::string> inputs = options.rules.folders;
  inputs.insert(inputs.end(), {options.rules.config, options.rules.baseline, kDefaultConfig});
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
  const bool mustAnswer = options.format == Format::Admission ||
                          std::ranges::count(options.outputs, Format::Admission, &Output::format) > 0;
  if (mustAnswer && report.reviewUid.empty()) {
    finish(report.problems);
    return finish(
        {{"", 0, 0, "the admission format answers an AdmissionReview request; give one to --apply"}});
  }
  Problems problems;
  const bool isOneOfMany = options.isEach && options.format == Format::Text;
  print(render(report, options.format, usesColor(options.color)) + (isOneOfMany ? "\n" : ""), problems);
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

// Checks each path as a separate cluster. As for one cluster, exit code 1 takes precedence over 2.
int deliverEach(const RuleSet& rules, const Options& options, const Judgement& judge) {
  const bool isOneDocument = options.format == Format::Junit || options.format == Format::Sarif ||
                             options.format == Format::Html || options.format == Format::Admission;
  if (isOneDocument || !options.outputs.empty())
    return finish({{"", 0, 0, "--each supports only text, json, github and markdown, and no --output"}});
  int code = 0;
  const auto note = [&code](int own) {
    if (code != 1 && own != 0) code = own;
  };
  FleetSummary summary;
  size_t left = options.input.paths.size();
  Progress progress(options.input);
  judgeEach(
      progress.input(), [&](const Input& one) { return judge(rules, one); },
      [&](const Report& report) {
        const auto paused = progress.pause();
        note(deliver(report, options));
        summary.add(report);
        --left;
        return !isOutputLost();
      });
  const auto paused = progress.pause();
  Problems problems;
  if (left > 0)
    problems.push_back(
        {"", 0, 0,
         "stopped with " + std::to_string(left) + " not checked, because standard output cannot be written"});
  if (options.format == Format::Text) print(summary.text(usesColor(options.color)), problems);
  note(finish(problems));
  return code;
}

}  // namespace

int judgeAndDeliver(const Options& options, const Judgement& judge) {
  if (const Problems problems = checkDestinations(options); !problems.empty()) return finish(problems);
  const RuleSet rules = loadRules(options);
  if (options.isEach) return deliverEach(rules, options, judge);
  Progress progress(loadInput(rules, options));
  const auto deliverAlone = [&](const Report& report) {
    const auto paused = progress.pause();
    return deliver(report, options);
  };
  Input input = progress.input();
  // Exit without running destructors, because freeing a must-gather takes about 7% of the run time.
  input.onReport = [&](const Report& report) { _exit(deliverAlone(report)); };
  return deliverAlone(judge(rules, input));
}

}  // namespace etcdlint::cli
