#include <fmt/core.h>

#include "base/strings.h"
#include "report/formats.h"
#include "report/safe_text.h"
#include "report/wording.h"

namespace etcdlint {
namespace {

std::string commandData(std::string_view text) { return replaceAll(safeLine(text), "%", "%25"); }

std::string commandProperty(std::string_view text) {
  return replaceAll(replaceAll(commandData(text), ":", "%3A"), ",", "%2C");
}

std::string annotation(std::string_view level, std::string_view title, const Location& place,
                       const std::vector<std::string>& lines) {
  std::string properties;
  if (!place.file.empty()) properties += "file=" + commandProperty(place.file) + ",";
  if (place.line > 0) properties += fmt::format("line={},col={},", place.line, std::max(place.column, 1));
  std::vector<std::string> data;
  data.reserve(lines.size());
  for (const std::string& line : lines) data.push_back(commandData(line));
  return fmt::format("::{} {}title={}::{}\n", level, properties, commandProperty(title), join(data, "%0A"));
}

}  // namespace

std::string renderGithub(const Report& report) {
  const CauseTree tree(report);
  const auto levelOf = [](Severity severity) {
    return severity == Severity::Note ? "notice" : nameOf(severity);
  };
  std::string out;
  if (report.answer)
    out += annotation(levelOf(verdictSeverity(report.answer->decision).value_or(Severity::Note)),
                      "etcdlint " + report.mode, {}, {sentenceOf(*report.answer)});
  for (const Finding& finding : report.findings) {
    std::vector<std::string> lines = {finding.message};
    for (const Location& location : finding.locations)
      lines.push_back(placeText(location.file, location.line, location.column) + ": " + location.label);
    if (const std::string followUp = followUpText(finding, tree); !followUp.empty())
      lines.push_back(followUp);
    out += annotation(levelOf(finding.counts() ? finding.severity : Severity::Note), finding.rule,
                      finding.locations.empty() ? Location() : finding.locations.front(), lines);
  }
  for (const Notice& notice : report.notices)
    out += annotation("warning", notice.kind, {notice.file, notice.line, 0, "", {}}, {notice.message});
  for (const Problem& problem : report.problems)
    out += annotation("error", "etcdlint cannot check", {problem.file, problem.line, problem.column, "", {}},
                      {problem.message});

  std::vector<std::string> lines = {summaryOf(report), headingOf(report)};
  for (const LogSpan& log : report.logs) lines.push_back(sentenceOf(log));
  for (const Gap& gap : gapsOf(report)) lines.push_back(sentenceOf(gap));
  return report.hasVerdict() ? out + annotation("notice", trim("etcdlint " + report.input), {}, lines) : out;
}

}  // namespace etcdlint
