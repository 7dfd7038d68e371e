#include <algorithm>

#include "commands.h"
#include "console.h"
#include "delivery.h"
#include "loading.h"
#include "progress.h"

namespace etcdlint::cli {

int runAdmit(const Options& options) {
  if (const Problems problems = checkDestinations(options); !problems.empty()) return finish(problems);
  const RuleSet rules = loadRules(options);
  const AdmitOptions question{options.steps, options.maxAge, options.failOn.value_or(Severity::Error)};
  const Report report = admit(rules, Progress(loadInput(rules, options)).input(), question);
  const bool mustAnswer = options.format == Format::Admission ||
                          std::ranges::count(options.outputs, Format::Admission, &Output::format) > 0;
  if (mustAnswer && report.reviewUid.empty()) {
    Problems problems = report.problems;
    problems.push_back(
        {"", 0, 0, "the admission format answers an AdmissionReview request; give one to --apply"});
    return finish(problems);
  }
  return deliver(report, options);
}

}  // namespace etcdlint::cli
