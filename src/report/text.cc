#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/strings.h"
#include "base/utf8.h"
#include "distribution/evidence_kinds.h"
#include "report/formats.h"
#include "report/layout.h"
#include "report/safe_text.h"
#include "report/wording.h"

namespace etcdlint {
namespace {

// Further locations repeat the same fault in other copies. The JSON report has them all.
constexpr size_t kMaxLocations = 4;
constexpr size_t kMaxSymptomLocations = 2;
// Pasted input lacks almost all evidence, and the full list would push the findings off the screen.
constexpr size_t kMaxGaps = 3;
constexpr size_t kMaxRulesOfGap = 4;
constexpr size_t kMaxLogs = 12;

Ink inkOf(Cell::State state) {
  switch (state) {
    case Cell::State::Bad: return Ink::Red;
    case Cell::State::Warning: return Ink::Yellow;
    case Cell::State::Good: return Ink::Green;
    case Cell::State::Unknown: return Ink::Faint;
    case Cell::State::Plain: break;
  }
  return Ink::Plain;
}

class TextReport {
 public:
  TextReport(const Report& report, bool withColor) : report_(report), tree_(report), paint_(withColor) {}

  std::string run() {
    if (!report_.input.empty()) out_ += paint_(Ink::Bold, "== " + safeLine(report_.input)) + "\n";
    if (report_.answer) {
      const auto severity = verdictSeverity(report_.answer->decision);
      out_ +=
          paint_(severity ? inkOf(*severity) : Ink::Green, safeLine(sentenceOf(*report_.answer))) + "\n\n";
    }
    if (report_.hasVerdict()) {
      out_ += paint_(Ink::Bold, safeLine(headingOf(report_))) + "\n\n";
      writeNodes();
    }
    for (const Finding* finding : tree_.roots()) writeFinding(*finding);
    for (const UncountedGroup& group : uncountedGroupsOf(report_)) writeUncounted(group);
    for (const Notice& notice : report_.notices)
      out_ += paint_(Ink::Yellow, "notice") + ": " + sentenceOf(notice) + "\n";
    if (!report_.notices.empty()) out_ += "\n";
    writeLogs();
    if (report_.unrecognisedLines > 0)
      out_ += paint_(Ink::Faint, "ignored " + countOf(report_.unrecognisedLines, "unrecognised line") +
                                     " (see etcdlint show inputs)") +
              "\n\n";
    if (report_.hasVerdict() || !report_.overview.nodes.empty() || report_.overview.voters) writeNotChecked();
    for (const Problem& problem : report_.problems)
      out_ += paint_(Ink::Red, "cannot check") + ": " + describe(problem) + "\n";
    if (report_.hasVerdict())
      out_ += (report_.problems.empty() ? "" : "\n") + paint_(Ink::Bold, summaryOf(report_)) + "\n";
    if (const std::string scope = scopeOfPass(report_); !scope.empty()) out_ += scope + "\n";
    return std::move(out_);
  }

 private:
  void writeNodes() {
    if (report_.overview.nodes.empty()) return;
    std::vector<TableRow> rows(1);
    for (const char* title : kNodeColumns) rows.front().push_back({title, Ink::Faint});
    for (const NodeRow& node : report_.overview.nodes) {
      TableRow& row = rows.emplace_back();
      for (const Cell* cell : cellsOf(node)) row.push_back({safeLine(markedText(*cell)), inkOf(cell->state)});
    }
    out_ += layOutTable(rows, "", paint_) + "\n";
  }

  void writeFinding(const Finding& finding) {
    const Ink ink = inkOf(finding.severity);
    out_ += paint_(ink, fmt::format("{}[{}]", nameOf(finding.severity), finding.rule)) +
            paint_(Ink::Bold, ": " + safeLine(finding.message)) + "\n";
    const size_t shown = std::min(finding.locations.size(), kMaxLocations);
    size_t width = 3;
    for (size_t i = 0; i < shown; ++i)
      width = std::max(width, std::to_string(finding.locations[i].line).size());
    const std::string margin(width, ' ');
    for (size_t i = 0; i < shown; ++i) writeLocation(finding.locations[i], margin, ink);

    const std::string bullet = margin + " " + paint_(Ink::Blue, "=") + " ";
    if (shown < finding.locations.size()) {
      out_ += bullet + countOf(static_cast<int64_t>(finding.locations.size() - shown), "more location") +
              " in --format json\n";
    }
    for (const std::string& remark : remarksOn(finding)) out_ += bullet + safeLine(remark) + "\n";
    placesShown_.clear();
    for (size_t i = 0; i < shown; ++i)
      placesShown_.insert(placeText(finding.locations[i].file, finding.locations[i].line, 0));
    const std::vector<CauseTree::Branch> symptoms = tree_.symptomsOf(finding);
    if (!symptoms.empty()) out_ += bullet + "this explains:\n";
    for (const auto& [symptom, depth] : symptoms)
      writeSymptom(*symptom, margin + std::string(3 + 2 * depth, ' '));
    if (!finding.fix.empty())
      out_ += bullet + "fix: " + safeLine(finding.fix) +
              paint_(Ink::Faint, " (etcdlint explain " + finding.rule + ")") + "\n";
    out_ += "\n";
  }

  void writeLocation(const Location& location, const std::string& margin, Ink ink) {
    const std::string bar = " " + paint_(Ink::Blue, "|") + " ";
    const std::string label = safeLine(location.label);
    out_ += margin + paint_(Ink::Blue, "-->") + " " +
            placeText(location.file, location.line, location.column) + "\n";
    if (location.snippet.marked.empty()) {
      if (!label.empty()) out_ += margin + bar + "  " + label + "\n";
      return;
    }
    const std::string before = safeLine(location.snippet.before);
    const std::string marked = safeLine(location.snippet.marked);
    out_ += paint_(Ink::Blue, fmt::format("{:>{}}", location.line, margin.size())) + bar + before + marked +
            safeLine(location.snippet.after) + "\n";
    out_ += margin + bar + std::string(countCharacters(before), ' ') +
            paint_(ink, std::string(countCharacters(marked), '^') + (label.empty() ? "" : " " + label)) +
            "\n";
  }

  // Writes a symptom. A location that was already printed for this cause is not repeated.
  void writeSymptom(const Finding& symptom, const std::string& indent) {
    out_ += indent + paint_(inkOf(symptom.severity), symptom.rule) + ": " + safeLine(symptom.message) + "\n";
    size_t shown = 0;
    for (const Location& location : symptom.locations) {
      if (shown == kMaxSymptomLocations ||
          !placesShown_.insert(placeText(location.file, location.line, 0)).second)
        continue;
      ++shown;
      const std::string label = location.label.empty() ? "" : ": " + safeLine(location.label);
      out_ += indent +
              paint_(Ink::Faint, "| " + placeText(location.file, location.line, location.column) + label) +
              "\n";
    }
  }

  void writeUncounted(const UncountedGroup& group) {
    out_ += paint_(Ink::Bold, group.title) + "\n";
    for (const Finding* finding : group.findings) {
      out_ +=
          fmt::format("  {}[{}]: {}", nameOf(finding->severity), finding->rule, safeLine(finding->message));
      out_ += (finding->suppressed ? paint_(Ink::Faint, " (" + safeLine(suppressionReason(*finding)) + ")")
                                   : "") +
              "\n";
    }
    out_ += "\n";
  }

  void writeLogs() {
    if (report_.logs.empty()) return;
    std::vector<TableRow> rows;
    for (const LogSpan& log : report_.logs) {
      if (rows.size() < kMaxLogs) rows.push_back({{safeLine(titleOf(log))}, {coverageOf(log)}});
    }
    out_ += paint_(Ink::Bold, "logs searched") + "\n" + layOutTable(rows, "  ", paint_);
    if (rows.size() < report_.logs.size())
      out_ += fmt::format("  {} more in --format json\n", report_.logs.size() - rows.size());
    out_ += "\n";
  }

  void writeNotChecked() {
    const std::vector<Gap> gaps = gapsOf(report_);
    if (gaps.empty()) return;
    out_ += paint_(Ink::Bold, "not checked") + "\n";
    std::set<std::string> commands;
    size_t shown = 0;
    for (const auto& [evidence, rules] : gaps) {
      const bool isWorthCollecting = !evidence->isPartlyGiven && !commands.contains(evidence->howToCollect);
      if (evidence->reason.empty() && !isMissingSubject(evidence->id) &&
          (shown >= kMaxGaps || !isWorthCollecting))
        continue;
      ++shown;
      const std::string which =
          rules.size() > kMaxRulesOfGap ? countOf(std::ssize(rules), "rule") : join(rules, ", ");
      out_ += wrapProse(safeLine(fmt::format("missing: {}; needed by {}", titleOf(*evidence), which)), "  ");
      if (!evidence->howToCollect.empty() && commands.insert(evidence->howToCollect).second)
        out_ += paint_(Ink::Faint, "      " + safeLine(evidence->howToCollect)) + "\n";
    }
    if (shown < gaps.size()) {
      out_ += fmt::format(
          "  --format json lists {} of missing evidence, with each rule and command\n",
          countOf(std::ssize(gaps) - static_cast<int64_t>(shown), shown > 0 ? "more kind" : "kind"));
    }
    out_ += "\n";
  }

  const Report& report_;
  CauseTree tree_;
  Painter paint_;
  std::set<std::string> placesShown_;
  std::string out_;
};

}  // namespace

std::string renderText(const Report& report, bool withColor) { return TextReport(report, withColor).run(); }

}  // namespace etcdlint
