#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

#include "etcdlint/report.h"

namespace etcdlint {

// What every report for people says, in words that are not yet made safe for any format.

// The findings that count, as a tree. A symptom with several causes stands under the nearest one, so that a
// chain of causes reads from top to bottom.
class CauseTree {
 public:
  // `report` must outlive the tree.
  explicit CauseTree(const Report& report);

  struct Branch {
    const Finding* finding;
    size_t depth;  // From 1.
  };

  const std::vector<const Finding*>& roots() const { return roots_; }
  // Everything below the finding, depth first.
  std::vector<Branch> symptomsOf(const Finding& cause, size_t depth = 1) const;
  // Null for a root.
  const Finding* causeOf(const Finding& symptom) const;

 private:
  std::vector<const Finding*> roots_;
  std::map<const Finding*, std::vector<const Finding*>> symptoms_;
  std::map<const Finding*, const Finding*> causes_;
};

inline constexpr std::array<const char*, 8> kNodeColumns = {"NODE",      "ADDRESS",   "ENV",      "MEMBER",
                                                            "ENDPOINTS", "PEER CERT", "REVISION", "HEALTH"};
std::array<const Cell*, kNodeColumns.size()> cellsOf(const NodeRow& row);
// With the mark that stands for its colour.
std::string markedText(const Cell& cell);

// The step that introduced the finding, and whether waiting may cure it.
std::vector<std::string> remarksOn(const Finding& finding);

// The findings that do not count, by the reason. No group is empty.
struct Aside {
  std::string title;
  std::vector<const Finding*> findings;
};
std::vector<Aside> asidesOf(const Report& report);
// Why one of those does not count.
std::string suppressionReason(const Finding& finding);

// "cannot tell: the evidence is 3 days old"
std::string sentenceOf(const Answer& answer);
// Whose colour the decision has; nothing for a yes.
std::optional<Severity> gravityOf(Decision decision);

// "OpenShift 4.18.0 · etcd 3.5.16 · 3 voters · judged at capture, 2024-10-24 14:45 UTC"
std::string headingOf(const Report& report);
// "2 causes, 3 consequences · 71 rules passed · 4 not checked"
std::string summaryOf(const Report& report);

// "master-0, previous run", and "2024-10-24 13:34 to 14:42 UTC (67 minutes)".
std::string titleOf(const LogSpan& log);
std::string coverageOf(const LogSpan& log);

struct Gap {
  const MissingEvidence* evidence;
  std::vector<std::string> rules;
};

// What was not checked for want of what, the costliest gap first.
std::vector<Gap> gapsOf(const Report& report);

// Its name, and why a live cluster did not give it.
std::string titleOf(const MissingEvidence& evidence);

// For formats in which each item stands alone.
std::string sentenceOf(const LogSpan& log);
std::string sentenceOf(const Gap& gap);
std::string sentenceOf(const Notice& notice);
// What follows a finding's message: why it does not count, else its cause, else its fix, else nothing.
std::string followUpText(const Finding& finding, const CauseTree& tree);

}  // namespace etcdlint
