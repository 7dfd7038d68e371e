#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "report/formats.h"
#include "report/layout.h"
#include "report/safe_text.h"
#include "value/strings.h"
#include "value/time.h"
#include "value/utf8.h"

namespace etcdlint {
namespace {

// Further locations repeat the same fault in other copies. The JSON report has them all.
constexpr size_t kMaxLocations = 4;
constexpr std::string_view kDot = " · ";

Ink inkOf(Severity severity) {
  return severity == Severity::Error ? Ink::Red : severity == Severity::Warning ? Ink::Yellow : Ink::Blue;
}

TableCell cellOf(const Cell& cell) {
  const std::string text = safeLine(cell.text);
  switch (cell.state) {
    case Cell::State::Bad: return {"✗ " + text, Ink::Red};
    case Cell::State::Warning: return {"! " + text, Ink::Yellow};
    case Cell::State::Good: return {text, Ink::Green};
    case Cell::State::Unknown: return {text, Ink::Faint};
    case Cell::State::Plain: break;
  }
  return {text, Ink::Plain};
}

// Build names such as 4.18.0-0.ci.test-2024-10-24-124520 would fill the line.
std::string shortVersion(const std::string& version) {
  constexpr size_t kLongest = 16;
  return version.size() > kLongest ? version.substr(0, version.find('-')) : version;
}

class TextReport {
 public:
  TextReport(const Report& report, bool withColor) : report_(report), paint_(withColor) {
    for (const Finding& finding : report.findings) {
      for (const std::string& cause : finding.causedBy) symptoms_[cause].push_back(&finding);
    }
  }

  std::string run() {
    const bool anyIsJudged = count(RuleStatus::Passed) + count(RuleStatus::Failed) > 0;
    if (anyIsJudged) writeHeading();
    if (anyIsJudged) writeNodes();
    for (const Finding& finding : report_.findings) {
      if (finding.causedBy.empty()) writeFinding(finding);
    }
    if (anyIsJudged || !report_.overview.nodes.empty() || report_.overview.voters) writeNotChecked();
    for (const Problem& problem : report_.problems)
      out_ += paint_(Ink::Red, "cannot check") + ": " + describe(problem) + "\n";
    if (anyIsJudged) out_ += (report_.problems.empty() ? "" : "\n") + paint_(Ink::Bold, summary()) + "\n";
    return std::move(out_);
  }

 private:
  int64_t count(RuleStatus status) const {
    return std::ranges::count(report_.rules, status, &RuleResult::status);
  }

  void writeHeading() {
    const Overview& overview = report_.overview;
    std::vector<std::string> parts;
    if (!overview.openShiftVersion.empty())
      parts.push_back("OpenShift " + shortVersion(overview.openShiftVersion));
    if (!overview.etcdVersions.empty()) parts.push_back("etcd " + join(overview.etcdVersions, ", "));
    if (overview.voters) parts.push_back(countOf(*overview.voters, "voter"));
    if (overview.learners > 0) parts.push_back(countOf(overview.learners, "learner"));
    const std::string_view when = report_.timeSource == TimeSource::Capture   ? "capture"
                                  : report_.timeSource == TimeSource::Present ? "the present"
                                                                              : "the time given";
    parts.push_back(fmt::format("judged at {}, {}", when, formatMinute({report_.referenceTime, 0})));
    out_ += paint_(Ink::Bold, safeLine(join(parts, kDot))) + "\n\n";
  }

  void writeNodes() {
    if (report_.overview.nodes.empty()) return;
    std::vector<TableRow> rows(1);
    for (const char* title :
         {"NODE", "ADDRESS", "ENV", "MEMBER", "ENDPOINTS", "PEER CERT", "REVISION", "HEALTH"}) {
      rows.front().push_back({title, Ink::Faint});
    }
    for (const NodeRow& n : report_.overview.nodes) {
      TableRow& row = rows.emplace_back();
      for (const Cell* cell : {&n.name, &n.address, &n.env, &n.member, &n.endpoints, &n.peerCertificate,
                               &n.revision, &n.health}) {
        row.push_back(cellOf(*cell));
      }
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

    const std::string aside = margin + " " + paint_(Ink::Blue, "=") + " ";
    if (shown < finding.locations.size()) {
      out_ += aside + countOf(static_cast<int64_t>(finding.locations.size() - shown), "more place") +
              " in --format json\n";
    }
    if (finding.transient) out_ += aside + "a change is under way, so waiting may cure this\n";
    const std::vector<TableRow> symptoms = symptomRows(finding);
    if (!symptoms.empty())
      out_ += aside + "this explains:\n" + layOutTable(symptoms, margin + "     ", paint_);
    if (!finding.fix.empty())
      out_ += aside + "fix: " + safeLine(finding.fix) +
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

  // A symptom with two causes is shown under the first only.
  std::vector<TableRow> symptomRows(const Finding& cause) {
    std::vector<TableRow> rows;
    for (const Finding* symptom : symptoms_[cause.fingerprint]) {
      if (!shown_.insert(symptom).second) continue;
      rows.push_back({{symptom->rule, inkOf(symptom->severity)}, {safeLine(symptom->message)}});
      std::ranges::move(symptomRows(*symptom), std::back_inserter(rows));
    }
    return rows;
  }

  void writeNotChecked() {
    if (report_.missingEvidence.empty()) return;
    out_ += paint_(Ink::Bold, "not checked") + "\n";
    for (const MissingEvidence& evidence : report_.missingEvidence) {
      std::vector<std::string> ids;
      for (const RuleResult& rule : report_.rules) {
        if (std::ranges::count(rule.missing, evidence.name) > 0) ids.push_back(rule.id);
      }
      out_ += wrapProse(safeLine(fmt::format("for want of {}: {}", evidence.name, join(ids, ", "))), "  ");
      if (!evidence.howToCollect.empty())
        out_ += paint_(Ink::Faint, "      " + safeLine(evidence.howToCollect)) + "\n";
    }
    out_ += "\n";
  }

  std::string summary() const {
    const int64_t causes =
        std::ranges::count_if(report_.findings, [](const Finding& f) { return f.causedBy.empty(); });
    const int64_t consequences = std::ssize(report_.findings) - causes;
    std::vector<std::string> parts = {causes == 0 ? "no findings" : countOf(causes, "cause")};
    if (consequences > 0) parts.front() += ", " + countOf(consequences, "consequence");
    parts.push_back(countOf(count(RuleStatus::Passed), "rule") + " passed");
    if (count(RuleStatus::Skipped) > 0)
      parts.push_back(fmt::format("{} not checked", count(RuleStatus::Skipped)));
    if (count(RuleStatus::NotApplicable) > 0)
      parts.push_back(fmt::format("{} not applicable", count(RuleStatus::NotApplicable)));
    if (!report_.isComplete()) parts.emplace_back("the check is incomplete");
    return join(parts, kDot);
  }

  const Report& report_;
  Painter paint_;
  std::map<std::string, std::vector<const Finding*>> symptoms_;
  std::set<const Finding*> shown_;
  std::string out_;
};

}  // namespace

std::string renderText(const Report& report, bool withColor) { return TextReport(report, withColor).run(); }

}  // namespace etcdlint
