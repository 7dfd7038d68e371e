#include "engine/causes.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace etcdlint {
namespace {

class Depths {
 public:
  explicit Depths(const std::vector<Finding>& findings) {
    for (const Finding& finding : findings) causes_[finding.fingerprint] = finding.causedBy;
  }

  // Returns the length of the longest chain of causes behind the finding.
  int of(const std::string& fingerprint) {
    if (const auto known = depths_.find(fingerprint); known != depths_.end()) return known->second;
    int depth = 0;
    for (const std::string& cause : causes_.at(fingerprint)) depth = std::max(depth, of(cause) + 1);
    return depths_[fingerprint] = depth;
  }

 private:
  std::map<std::string, std::vector<std::string>> causes_;
  std::map<std::string, int> depths_;
};

}  // namespace

void linkCauses(std::vector<Finding>& findings, const std::vector<Rule>& rules) {
  const auto rank = [](const Finding& f) {
    return std::tuple(-static_cast<int>(f.severity), std::tie(f.rule, f.subject, f.check, f.fingerprint));
  };
  std::ranges::sort(findings, {}, rank);

  std::map<std::string, std::vector<Finding*>> byRule;
  for (Finding& finding : findings) byRule[finding.rule].push_back(&finding);
  for (const Finding& cause : findings) {
    const auto rule = std::ranges::find(rules, cause.rule, &Rule::id);
    if (cause.suppressed || cause.change == Change::Resolved || rule == rules.end()) continue;
    for (const Value& id : rule->explains) {
      for (Finding* symptom : byRule[id.str()]) {
        // A note describes a normal state, so it cannot explain a warning or an error.
        const bool isSevereEnough = cause.severity != Severity::Note || symptom->severity == Severity::Note;
        if (isSevereEnough && (symptom->node.empty() || symptom->node == cause.node))
          symptom->causedBy.push_back(cause.fingerprint);
      }
    }
  }
  Depths depths(findings);
  std::ranges::stable_sort(findings, {},
                           [&depths](const Finding& finding) { return depths.of(finding.fingerprint); });
}

}  // namespace etcdlint
