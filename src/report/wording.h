#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

#include "etcdlint/report.h"

// The structure and phrases that all the human-readable reports share. The text is not escaped; each format
// must do that. Nothing here changes a report, so any thread may use it.
namespace etcdlint {

// Arranges the findings that count as a tree of causes and symptoms. A symptom with several causes is placed
// under the nearest one, so that a chain of causes reads from top to bottom.
class CauseTree {
 public:
  // `report` must outlive the tree.
  explicit CauseTree(const Report& report);

  struct Branch {
    const Finding* finding;
    size_t depth;  // 1 for a direct symptom.
  };

  const std::vector<const Finding*>& roots() const { return roots_; }
  // Returns all the direct and indirect symptoms of a finding, depth first.
  std::vector<Branch> symptomsOf(const Finding& cause, size_t depth = 1) const;
  // Returns the nearest cause of a finding, or null if it has none.
  const Finding* causeOf(const Finding& symptom) const;

 private:
  std::vector<const Finding*> roots_;
  std::map<const Finding*, std::vector<const Finding*>> symptoms_;
  std::map<const Finding*, const Finding*> causes_;
};

inline constexpr std::array<const char*, 8> kNodeColumns = {"NODE",      "ADDRESS",   "ENV",      "MEMBER",
                                                            "ENDPOINTS", "PEER CERT", "REVISION", "HEALTH"};
std::array<const Cell*, kNodeColumns.size()> cellsOf(const NodeRow& row);
// Returns the cell's text with a mark for an error or a warning, so that it is clear without colour.
std::string markedText(const Cell& cell);

// Returns remarks that say which step introduced the finding, and whether it is transient.
std::vector<std::string> remarksOn(const Finding& finding);

// A group of findings that do not count for the same reason: suppressed, existing or resolved.
struct UncountedGroup {
  std::string title;
  std::vector<const Finding*> findings;
};
// Returns the groups that are not empty.
std::vector<UncountedGroup> uncountedGroupsOf(const Report& report);
// Returns the reason why a finding does not count.
std::string suppressionReason(const Finding& finding);

// Returns the verdict line, such as "cannot tell: the evidence is 3 days old".
std::string sentenceOf(const Answer& answer);
// Returns the severity that is used to colour the verdict, or nullopt for `go` and `admit`.
std::optional<Severity> verdictSeverity(Decision decision);

// Returns the heading, such as
// "OpenShift 4.18.0 · etcd 3.5.16 · 3 voters · as of 2024-10-24 14:45 UTC (capture time)".
std::string headingOf(const Report& report);
// Returns the last line: "2 causes, 3 consequences · 71 rules passed · 4 not checked".
std::string summaryOf(const Report& report);

// These return a log's title, such as "master-0, previous run", and its time range, such as
// "2024-10-24 13:34 to 14:42 UTC (67 minutes)".
std::string titleOf(const LogSpan& log);
std::string coverageOf(const LogSpan& log);

// One piece of missing evidence, and the rules that needed it.
struct Gap {
  const MissingEvidence* evidence;
  std::vector<std::string> rules;
};

// Returns the missing evidence. A member's missing log comes first, and then what can be collected and the
// most rules needed.
std::vector<Gap> gapsOf(const Report& report);

// Returns the evidence's name and, for a live cluster, the reason why it could not be read.
std::string titleOf(const MissingEvidence& evidence);

// These return a complete sentence, for formats that show each item separately.
std::string sentenceOf(const LogSpan& log);
std::string sentenceOf(const Gap& gap);
std::string sentenceOf(const Notice& notice);
// Returns the text that follows a finding's message. That is the first of these that it has: the reason why
// it does not count, its cause, or its fix.
std::string followUpText(const Finding& finding, const CauseTree& tree);

// Returns what a pass covers: "No fault in the settings and certificates. Not checked: health and logs." It
// is empty if the report has an error or a problem.
std::string scopeOfPass(const Report& report);

}  // namespace etcdlint
