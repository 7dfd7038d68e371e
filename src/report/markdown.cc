#include <fmt/core.h>
#include <algorithm>

#include "base/strings.h"
#include "report/formats.h"
#include "report/safe_text.h"
#include "report/wording.h"

namespace etcdlint {
namespace {

// Returns a delimiter of at least `least` backticks that is longer than any run of backticks in the text.
std::string backticksFor(std::string_view text, size_t least) {
  std::string ticks(least, '`');
  while (contains(text, ticks)) ticks += '`';
  return ticks;
}

std::string codeSpan(std::string_view text) {
  const std::string line = safeLine(text);
  const std::string ticks = backticksFor(line, 1);
  const char* padding = ticks.size() > 1 ? " " : "";
  return ticks + padding + line + padding + ticks;
}

// Escapes text for Markdown. A word that would become a link or a mention goes in a code span, because
// escaping does not prevent that.
std::string markdownText(std::string_view text) {
  std::vector<std::string> words;
  const std::string line = safeLine(text);
  for (const std::string_view word : split(line, ' ')) {
    std::string& escaped = words.emplace_back();
    if (contains(word, "://") || contains(word, "@") || contains(word, "www.")) {
      const size_t end = word.find_last_not_of(",.;:") + 1;
      escaped = replaceAll(codeSpan(word.substr(0, end)), "|", "\\|") + std::string(word.substr(end));
      continue;
    }
    for (const char c : word) {
      if (contains("\\`*_[]<>|~&#$", std::string_view(&c, 1))) escaped += '\\';
      escaped += c;
    }
  }
  return join(words, " ");
}

std::string markdownPlace(const Location& location) {
  return codeSpan(placeText(location.file, location.line, location.column));
}

std::string markdownNodes(const std::vector<NodeRow>& nodes) {
  std::string out = "|";
  for (const char* title : kNodeColumns) out += fmt::format(" {} |", title);
  out += "\n|";
  for (size_t i = 0; i < kNodeColumns.size(); ++i) out += "---|";
  for (const NodeRow& node : nodes) {
    out += "\n|";
    for (const Cell* cell : cellsOf(node)) {
      const char* bold = cell->state == Cell::State::Bad ? "**" : "";
      out += fmt::format(" {0}{1}{0} |", bold, markdownText(markedText(*cell)));
    }
  }
  return nodes.empty() ? "" : out + "\n\n";
}

std::string markdownFinding(const Finding& finding, const CauseTree& tree) {
  std::string out = fmt::format("### {} `{}`: {}\n\n", nameOf(finding.severity), finding.rule,
                                markdownText(finding.message));
  for (const Location& location : finding.locations) {
    out += "- " + markdownPlace(location) +
           (location.label.empty() ? "" : ": " + markdownText(location.label)) + "\n";
    const std::string line(
        trim(safeLine(location.snippet.before + location.snippet.marked + location.snippet.after)));
    if (!line.empty()) out += fmt::format("  {0}\n  {1}\n  {0}\n", backticksFor(line, 3), line);
  }
  if (!finding.locations.empty()) out += "\n";
  for (const std::string& remark : remarksOn(finding)) out += "Note: " + markdownText(remark) + ".\n\n";
  const std::vector<CauseTree::Branch> symptoms = tree.symptomsOf(finding);
  if (!symptoms.empty()) out += "This explains:\n\n";
  for (const auto& [symptom, depth] : symptoms) {
    out += fmt::format(
        "{}- `{}`: {}{}\n", std::string(2 * (depth - 1), ' '), symptom->rule, markdownText(symptom->message),
        symptom->locations.empty() ? "" : " (" + markdownPlace(symptom->locations.front()) + ")");
  }
  if (!symptoms.empty()) out += "\n";
  return finding.fix.empty() ? out
                             : out + fmt::format("**Fix:** {} (`etcdlint explain {}`)\n\n",
                                                 markdownText(finding.fix), finding.rule);
}

std::string markdownSection(std::string_view title, const std::vector<std::string>& items) {
  return items.empty() ? "" : fmt::format("### {}\n\n- {}\n\n", title, join(items, "\n- "));
}

}  // namespace

std::string renderMarkdown(const Report& report) {
  std::string out = report.answer ? "**" + markdownText(sentenceOf(*report.answer)) + "**\n\n" : "";
  out += "## etcdlint" + (report.input.empty() ? "" : " " + codeSpan(report.input)) + ": " +
         (report.hasVerdict() ? summaryOf(report) : "nothing was checked") + "\n\n";
  if (report.hasVerdict())
    out += markdownText(headingOf(report)) + "\n\n" + markdownNodes(report.overview.nodes);
  const CauseTree tree(report);
  for (const Finding* finding : tree.roots()) out += markdownFinding(*finding, tree);

  for (const UncountedGroup& group : uncountedGroupsOf(report)) {
    std::vector<std::string> items;
    items.reserve(group.findings.size());
    for (const Finding* f : group.findings)
      items.push_back(fmt::format("{} `{}`: {}", nameOf(f->severity), f->rule,
                                  markdownText(f->message + " (" + suppressionReason(*f) + ")")));
    out += markdownSection("Findings " + group.title, items);
  }
  std::vector<std::string> notices;
  std::ranges::transform(report.notices, std::back_inserter(notices),
                         [](const Notice& notice) { return markdownText(sentenceOf(notice)); });
  std::vector<std::string> problems;
  std::vector<std::string> logs;
  std::vector<std::string> gaps;
  std::ranges::transform(report.problems, std::back_inserter(problems), [](const Problem& problem) {
    return "cannot check: " + markdownText(describe(problem));
  });
  std::ranges::transform(report.logs, std::back_inserter(logs),
                         [](const LogSpan& log) { return codeSpan(titleOf(log)) + ": " + coverageOf(log); });
  std::ranges::transform(gapsOf(report), std::back_inserter(gaps), [](const Gap& gap) {
    const std::string& command = gap.evidence->howToCollect;
    return fmt::format("Missing: {}. Needed by {}.{}", markdownText(titleOf(*gap.evidence)),
                       join(gap.rules, ", "), command.empty() ? "" : " To collect it: " + codeSpan(command));
  });
  return out + markdownSection("Notices", notices) + markdownSection("Problems", problems) +
         markdownSection("Logs searched", logs) + markdownSection("Not checked", gaps);
}

}  // namespace etcdlint
