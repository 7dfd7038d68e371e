#include "admission.h"

#include "base/strings.h"
#include "etcdlint/admit.h"
#include "ruletest/test_input.h"
#include "source/walk.h"

namespace etcdlint::test {

void Admit::given(const MemoryFiles& files) { scratch.write("in" + std::to_string(++inputs_), files); }

void Admit::given(const char* fixture) { given(builtInFixture(fixture)); }

Report Admit::reportOn(const std::string& steps) const {
  AdmitOptions options;
  const std::vector<std::string_view> words = split(steps, ' ');
  for (size_t i = 0; i + 1 < words.size(); i += 2) {
    auto kind = Step::Kind::Apply;
    while (optionOf(kind) != words[i]) kind = static_cast<Step::Kind>(static_cast<int>(kind) + 1);
    options.steps.push_back({kind, replaceAll(words[i + 1], "@", scratch.path(""))});
  }
  return admit(builtInRules(), {{scratch.path("in" + std::to_string(inputs_))}, kSoonAfterCapture}, options);
}

std::string Admit::outcomeOf(const std::string& steps) const {
  const Report report = reportOn(steps);
  const auto isNew = [&report](const std::string& fingerprint) {
    return std::ranges::find(report.findings, fingerprint, &Finding::fingerprint)->counts();
  };
  Strings parts = {std::to_string(exitCode(report, Severity::Error))};
  for (const Finding& f : report.findings) {
    if (f.counts() && f.severity == Severity::Error && std::ranges::none_of(f.causedBy, isNew) &&
        parts.back() != f.rule)
      parts.push_back(f.rule);
  }
  if (parts.front() == "2") parts.push_back(replaceAll(describeAll(report.problems), scratch.path(""), ""));
  return join(parts, " ");
}

Strings Admit::changed(const std::string& steps, Change change) const {
  Report report = reportOn(steps);
  std::erase_if(report.findings, [change](const Finding& finding) { return finding.change != change; });
  Strings found = findingsOf(report);
  std::ranges::sort(found);
  return found;
}

std::string Admit::noticesOn(const std::string& steps) const {
  std::string text;
  for (const Notice& notice : reportOn(steps).notices) text += notice.kind + ": " + notice.message + "\n";
  return text;
}

void Admit::expectOutcomes(const Cases& cases) const {
  expectEach([this](const std::string& steps) { return outcomeOf(steps); }, cases);
}

void Admit::expectRefusalsToJudge(const Cases& cases) const {
  for (const auto& [steps, reason] : cases) {
    const std::string outcome = outcomeOf(steps);
    EXPECT_TRUE(outcome.starts_with("2 ") && holds(outcome, reason)) << steps << ": " << outcome;
  }
}

}  // namespace etcdlint::test
