#include <fmt/core.h>
#include <tinyxml2.h>

#include <algorithm>

#include "base/strings.h"
#include "base/time.h"
#include "report/formats.h"
#include "report/safe_text.h"
#include "report/wording.h"

namespace etcdlint {
namespace {

std::string detailsOf(const Finding& finding, const Report& report) {
  std::string text = fmt::format("{}: {}\n", nameOf(finding.severity), safeLine(finding.message));
  if (!finding.counts()) text += "  not counted: " + safeLine(suppressionReason(finding)) + "\n";
  for (const Location& location : finding.locations) {
    text += fmt::format("  {}: {}\n", placeText(location.file, location.line, location.column),
                        safeLine(location.label));
  }
  for (const std::string& fingerprint : finding.causedBy) {
    const auto cause = std::ranges::find(report.findings, fingerprint, &Finding::fingerprint);
    if (cause != report.findings.end())
      text += fmt::format("  caused by {}: {}\n", cause->rule, safeLine(cause->message));
  }
  return finding.fix.empty() ? text : text + "  fix: " + safeLine(finding.fix) + "\n";
}

class JunitReport {
 public:
  explicit JunitReport(const Report& report) : report_(report) {}

  std::string run() {
    // The rules with findings come first, in the order of their findings, so that causes come first here too.
    std::vector<RuleResult> rules = report_.rules;
    std::ranges::stable_sort(rules, {}, [this](const RuleResult& rule) {
      return std::ranges::find(report_.findings, rule.id, &Finding::rule);
    });
    xml_.PushHeader(false, true);
    xml_.OpenElement("testsuites");
    writeCounts();
    xml_.OpenElement("testsuite");
    writeCounts();
    xml_.PushAttribute("timestamp", formatRfc3339({report_.referenceTime, 0}).substr(0, 19).c_str());
    for (const RuleResult& rule : rules) writeRule(rule);
    for (const Problem& problem : report_.problems) {
      openCase("input", problem.file.empty() ? "options" : placeText(problem.file, problem.line, 0));
      writeOutcome("error", describe(problem), "");
      xml_.CloseElement();
    }
    std::string remarks = report_.answer ? safeLine(sentenceOf(*report_.answer)) + "\n" : "";
    for (const Notice& notice : report_.notices) remarks += sentenceOf(notice) + "\n";
    if (!remarks.empty()) writeOutcome("system-out", "", remarks);
    xml_.CloseElement();
    xml_.CloseElement();
    return xml_.CStr();
  }

 private:
  // Returns true if the rule has an error or a warning that counts. Notes appear only in the test case's
  // output.
  bool fails(const RuleResult& rule) const {
    return std::ranges::any_of(report_.findings, [&rule](const Finding& f) {
      return f.rule == rule.id && f.counts() && f.severity > Severity::Note;
    });
  }

  static bool isSkipped(const RuleResult& rule) {
    return rule.status == RuleStatus::Skipped || rule.status == RuleStatus::NotApplicable;
  }

  std::string missingEvidenceOf(const RuleResult& rule) const {
    std::vector<std::string> titles;
    for (const std::string& name : rule.missing) {
      const auto evidence = std::ranges::find(report_.missingEvidence, name, &MissingEvidence::name);
      titles.push_back(evidence != report_.missingEvidence.end() ? titleOf(*evidence) : name);
    }
    return join(titles, " and ");
  }

  void writeCounts() {
    xml_.PushAttribute("name", "etcdlint");
    xml_.PushAttribute("tests", static_cast<int64_t>(report_.rules.size() + report_.problems.size()));
    xml_.PushAttribute("failures", static_cast<int64_t>(std::ranges::count_if(
                                       report_.rules, [this](const RuleResult& r) { return fails(r); })));
    xml_.PushAttribute("errors", static_cast<int64_t>(report_.problems.size()));
    xml_.PushAttribute("skipped", static_cast<int64_t>(std::ranges::count_if(report_.rules, isSkipped)));
  }

  void openCase(const std::string& group, const std::string& name) {
    xml_.OpenElement("testcase");
    xml_.PushAttribute("classname", ("etcdlint." + group).c_str());
    xml_.PushAttribute("name", name.c_str());
  }

  void writeOutcome(const char* element, const std::string& message, const std::string& details) {
    xml_.OpenElement(element);
    if (!message.empty()) xml_.PushAttribute("message", safeLine(message).c_str());
    if (!details.empty()) xml_.PushText(details.c_str());
    xml_.CloseElement();
  }

  void writeRule(const RuleResult& rule) {
    openCase(rule.id.substr(0, rule.id.find('-')), rule.id);
    std::string firstMessage;
    std::string details;
    for (const Finding& finding : report_.findings) {
      if (finding.rule != rule.id) continue;
      if (firstMessage.empty() && finding.counts()) firstMessage = finding.message;
      details += detailsOf(finding, report_);
    }
    if (fails(rule)) {
      writeOutcome("failure", firstMessage, details);
    } else if (isSkipped(rule)) {
      writeOutcome(
          "skipped",
          rule.missing.empty() ? "not applicable" : "not checked; missing: " + missingEvidenceOf(rule), "");
    }
    if (!fails(rule) && !details.empty()) writeOutcome("system-out", "", details);
    xml_.CloseElement();
  }

  const Report& report_;
  tinyxml2::XMLPrinter xml_;
};

}  // namespace

std::string renderJunit(const Report& report) { return JunitReport(report).run(); }

}  // namespace etcdlint
