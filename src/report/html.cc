#include <fmt/core.h>

#include <algorithm>

#include "base/strings.h"
#include "report/formats.h"
#include "report/html_charts.h"
#include "report/html_style.h"
#include "report/safe_text.h"
#include "report/wording.h"

namespace etcdlint {
namespace {

std::string htmlSection(std::string_view id, std::string_view title, const std::string& body) {
  return body.empty() ? "" : fmt::format("<section id=\"{}\">\n<h2>{}</h2>\n{}</section>\n", id, title, body);
}

std::string htmlList(const std::string& items) { return items.empty() ? "" : "<ul>\n" + items + "</ul>\n"; }

struct Headline {
  std::string_view tone;
  std::string tag;
  std::string text;
};

// Returns the verdict or, without one, the first cause. Only a complete check with no error and no warning is
// green.
Headline headlineOf(const Report& report) {
  if (report.answer) {
    const auto severity = verdictSeverity(report.answer->decision);
    return {severity ? nameOf(*severity) : "good", " " + report.mode, sentenceOf(*report.answer)};
  }
  Severity highest = Severity::Note;
  for (const Finding& finding : report.findings) {
    if (finding.counts()) highest = std::max(highest, finding.severity);
  }
  if (highest != Severity::Note)
    return {nameOf(highest), ": " + std::string(nameOf(highest)),
            std::ranges::find_if(report.findings, &Finding::counts)->message};
  if (!report.isComplete()) return {"warning", "", "The check is incomplete"};
  return {"good", "",
          uncountedGroupsOf(report).empty() ? "No fault in what could be checked"
                                            : "No new fault in what could be checked"};
}

std::string htmlVerdict(const Report& report) {
  const auto [tone, tag, verdict] = headlineOf(report);
  const std::string details = !report.hasVerdict()
                                  ? ""
                                  : fmt::format("<p>{}</p>\n<p class=\"faint\">{}</p>\n",
                                                htmlText(summaryOf(report)), htmlText(headingOf(report)));
  return fmt::format("<header class=\"{}\">\n<p class=\"tag\">etcdlint{}</p>\n<h1>{}</h1>\n{}</header>\n",
                     tone, htmlText(tag), htmlText(verdict), details);
}

const char* toneOf(Cell::State state) {
  switch (state) {
    case Cell::State::Bad: return "error";
    case Cell::State::Warning: return "warning";
    case Cell::State::Good: return "good";
    case Cell::State::Unknown: return "faint";
    case Cell::State::Plain: break;
  }
  return "plain";
}

std::string htmlNodes(const std::vector<NodeRow>& nodes) {
  if (nodes.empty()) return "";
  std::string out = R"(<div class="scroll" tabindex="0"><table><tr>)";
  for (const char* title : kNodeColumns) out += fmt::format("<th>{}</th>", title);
  for (const NodeRow& node : nodes) {
    out += "</tr>\n<tr>";
    const auto cells = cellsOf(node);
    for (size_t i = 0; i < cells.size(); ++i)
      out += fmt::format(R"(<td class="{}" data-title="{}">{}</td>)", toneOf(cells.at(i)->state),
                         kNodeColumns.at(i), htmlText(markedText(*cells.at(i))));
  }
  return out +
         "</tr></table></div>\n<p class=\"faint\">✗ error, ! warning, ? no evidence, - does not apply</p>\n";
}

std::string htmlEvidence(const Finding& finding) {
  std::string out;
  for (const auto& [file, line, column, label, snippet] : finding.locations) {
    out +=
        fmt::format(R"(<div class="evidence">{}<code class="place">{}</code>)",
                    label.empty() ? "" : htmlText(label) + "<br>", htmlText(placeText(file, line, column)));
    const std::string_view before =
        std::string_view(snippet.before)
            .substr(std::min(snippet.before.find_first_not_of(' '), snippet.before.size()));
    if (!snippet.marked.empty())
      out += fmt::format("<pre>{}<mark>{}</mark>{}</pre>", htmlText(before), htmlText(snippet.marked),
                         htmlText(snippet.after));
    out += "</div>\n";
  }
  for (const std::string& remark : remarksOn(finding)) out += "<p>Note: " + htmlText(remark) + ".</p>\n";
  return out;
}

std::string htmlFindingTitle(const Finding& finding) {
  return fmt::format(R"(<span class="tag">{}[{}]</span> {})", nameOf(finding.severity), finding.rule,
                     htmlText(finding.message));
}

std::string htmlFix(const Finding& finding) {
  if (finding.fix.empty()) return "";
  return fmt::format("<p><b>Fix:</b> {} <code class=\"faint\">etcdlint explain {}</code></p>\n",
                     htmlText(finding.fix), finding.rule);
}

std::string htmlFindings(const Report& report) {
  const CauseTree tree(report);
  std::string out;
  for (const Finding* cause : tree.roots()) {
    out += fmt::format("<article class=\"{}\">\n<h3>{}</h3>\n{}", nameOf(cause->severity),
                       htmlFindingTitle(*cause), htmlEvidence(*cause));
    const std::vector<CauseTree::Branch> symptoms = tree.symptomsOf(*cause);
    if (!symptoms.empty()) out += "<p><b>This explains:</b></p>\n";
    for (const auto& [symptom, depth] : symptoms) {
      out += fmt::format(
          "<details class=\"symptom {}\" style=\"--depth:{}\"><summary>{}</summary>\n{}{}</details>\n",
          nameOf(symptom->severity), depth - 1, htmlFindingTitle(*symptom), htmlEvidence(*symptom),
          htmlFix(*symptom));
    }
    out += htmlFix(*cause) + "</article>\n";
  }
  return out;
}

std::string htmlUncountedAndNotices(const Report& report) {
  std::string out;
  for (const UncountedGroup& group : uncountedGroupsOf(report)) {
    std::string body;
    for (const Finding* finding : group.findings) {
      body += fmt::format(
          "<details class=\"symptom note\" style=\"--depth:0\"><summary>{} <span "
          "class=\"faint\">({})</span></summary>\n{}</details>\n",
          htmlFindingTitle(*finding), htmlText(suppressionReason(*finding)), htmlEvidence(*finding));
    }
    out += htmlSection(replaceAll(group.title, " ", "-"), "Findings " + group.title, body);
  }
  std::string notices;
  for (const Notice& notice : report.notices) notices += "<li>" + htmlText(sentenceOf(notice)) + "</li>\n";
  return out + htmlSection("notices", "Notices", htmlList(notices));
}

}  // namespace

std::string renderHtml(const Report& report) {
  std::string problems;
  for (const Problem& problem : report.problems) problems += "<li>" + htmlText(describe(problem)) + "</li>\n";
  std::string logs;
  for (const LogSpan& log : report.logs)
    logs += fmt::format("<li title=\"{}\">{}: {}</li>\n", htmlText(log.file), htmlText(titleOf(log)),
                        coverageOf(log));
  std::string gaps;
  for (const auto& [evidence, rules] : gapsOf(report)) {
    gaps += fmt::format(
        "<li>Missing: {}. <span class=\"faint\">Needed by {}</span>{}</li>\n", htmlText(titleOf(*evidence)),
        join(rules, ", "),
        evidence->howToCollect.empty() ? "" : "<pre>" + htmlText(evidence->howToCollect) + "</pre>");
  }
  return "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
         "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
         "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src "
         "'unsafe-inline'\">\n"
         "<title>etcdlint report</title>\n<style>" +
         std::string(kHtmlStyle) + "</style>\n</head>\n<body>\n" + htmlVerdict(report) +
         htmlSection("problems", "Could not check", htmlList(problems)) +
         htmlSection("nodes", "Nodes", htmlNodes(report.overview.nodes)) +
         htmlSection("findings", "Findings, causes first", htmlFindings(report)) +
         htmlUncountedAndNotices(report) + htmlSection("timeline", "Timeline", timelineCharts(report)) +
         htmlSection("certificates", "Certificate lifetimes", lifetimeChart(report)) +
         htmlSection("logs", "Logs searched", htmlList(logs)) +
         htmlSection("not-checked", "Not checked", htmlList(gaps)) + "</body>\n</html>\n";
}

}  // namespace etcdlint
