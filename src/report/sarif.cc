#include <fmt/core.h>

#include <algorithm>

#include "base/strings.h"
#include "report/formats.h"
#include "report/json_text.h"
#include "report/safe_text.h"
#include "report/wording.h"

namespace etcdlint {
namespace {

// In SARIF's plain text, brackets make a link and braces a placeholder.
Json sarifMessage(std::string_view text) {
  std::string escaped;
  for (const char c : safeLine(text)) {
    if (c == '[' || c == ']' || c == '\\') escaped += '\\';
    if (c == '{' || c == '}') escaped += c;
    escaped += c;
  }
  return {{"text", escaped}};
}

std::string uriOfFile(std::string_view file) {
  while (file.starts_with("./")) file.remove_prefix(2);
  std::string uri = file.starts_with('/') ? "file://" : "";
  for (const char c : file) {
    const bool isPlain = isWordCharacter(c) || contains("/.-~!", std::string_view(&c, 1));
    uri += isPlain ? std::string(1, c) : fmt::format("%{:02X}", static_cast<unsigned char>(c));
  }
  return uri;
}

Json sarifLocation(const std::string& file, int line, int column, const std::string& label) {
  Json physical = {{"artifactLocation", {{"uri", uriOfFile(file)}}}};
  if (line > 0) physical["region"] = {{"startLine", line}, {"startColumn", std::max(column, 1)}};
  Json location = {{"physicalLocation", physical}};
  if (!label.empty()) location["message"] = sarifMessage(label);
  return location;
}

Json sarifResult(const Finding& finding, const Report& report, const CauseTree& tree) {
  const Finding* cause = tree.causeOf(finding);
  Json locations = Json::array();
  Json related = Json::array();
  for (const Location& location : finding.locations)
    (locations.empty() ? locations : related)
        .push_back(sarifLocation(location.file, location.line, location.column, location.label));
  if (cause != nullptr && !cause->locations.empty()) {
    const Location& origin = cause->locations.front();
    related.push_back(sarifLocation(origin.file, origin.line, origin.column, "the cause: " + cause->message));
  }
  for (size_t i = 0; i < related.size(); ++i) related[i]["id"] = i + 1;

  const std::string followUp = followUpText(finding, tree);
  Json result = {
      {"ruleId", finding.rule},
      {"ruleIndex", std::ranges::find(report.rules, finding.rule, &RuleResult::id) - report.rules.begin()},
      {"level", nameOf(finding.severity)},
      {"message", sarifMessage(finding.message + (followUp.empty() ? "" : ". " + followUp))},
      {"locations", locations},
      {"relatedLocations", related},
      {"partialFingerprints", {{"etcdlint/v1", finding.fingerprint}}},
      {"properties",
       {{"subject", finding.subject},
        {"fix", finding.fix},
        {"causedBy", finding.causedBy},
        {"transient", finding.transient}}}};
  if (finding.suppressed)
    result["suppressions"] =
        Json::array({Json{{"kind", "external"}, {"justification", safeLine(suppressionReason(finding))}}});
  if (finding.change != Change::None)
    result["baselineState"] = finding.change == Change::Introduced ? "new"
                              : finding.change == Change::Existing ? "unchanged"
                                                                   : "absent";
  return result;
}

Json sarifNotifications(const Report& report) {
  Json notifications = arrayOf(report.problems, [](const Problem& problem) {
    Json notification = {{"level", "error"}, {"message", sarifMessage(problem.message)}};
    if (!problem.file.empty())
      notification["locations"] =
          Json::array({sarifLocation(problem.file, problem.line, problem.column, "")});
    return notification;
  });
  if (report.answer)
    notifications.push_back({{"level", "note"}, {"message", sarifMessage(sentenceOf(*report.answer))}});
  for (const Notice& notice : report.notices)
    notifications.push_back({{"level", "warning"}, {"message", sarifMessage(sentenceOf(notice))}});
  for (const Gap& gap : gapsOf(report))
    notifications.push_back({{"level", "note"}, {"message", sarifMessage(sentenceOf(gap))}});
  for (const LogSpan& log : report.logs)
    notifications.push_back({{"level", "none"}, {"message", sarifMessage(sentenceOf(log))}});
  return notifications;
}

}  // namespace

std::string renderSarif(const Report& report) {
  const CauseTree tree(report);
  const Json rules = arrayOf(report.rules, [](const RuleResult& rule) {
    return Json{{"id", rule.id},
                {"shortDescription", sarifMessage(rule.summary)},
                {"help", sarifMessage("etcdlint explain " + rule.id)}};
  });
  const Json invocation = {{"executionSuccessful", report.isComplete()},
                           {"toolExecutionNotifications", sarifNotifications(report)}};
  const Json run = {
      {"tool", {{"driver", {{"name", "etcdlint"}, {"version", ETCDLINT_VERSION}, {"rules", rules}}}}},
      {"invocations", Json::array({invocation})},
      {"columnKind", "unicodeCodePoints"},
      {"results",
       arrayOf(report.findings, [&](const Finding& finding) { return sarifResult(finding, report, tree); })}};
  return dumpJson({{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
                   {"version", "2.1.0"},
                   {"runs", Json::array({run})}});
}

}  // namespace etcdlint
