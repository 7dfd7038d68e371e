#include "engine/causes.h"

#include <algorithm>
#include <map>
#include <set>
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

using RulesById = std::map<std::string, const Rule*>;

bool stopsEtcd(const Rule& rule, const RulesById& fired) {
  return rule.isOutage || rule.explainsOutage ||
         std::ranges::any_of(rule.explains, [&fired](const Value& id) {
           const auto symptom = fired.find(id.str());
           return symptom != fired.end() && stopsEtcd(*symptom->second, fired);
         });
}

// Within a severity, what stops etcd comes before what is only unwise. A fault on one node can also cause the
// symptom on another, so a rule comes before the rules that it explains.
void sortByUrgency(std::vector<Finding>& findings, const std::vector<Rule>& rules) {
  RulesById fired;
  for (const Rule& rule : rules) {
    if (std::ranges::count(findings, rule.id, &Finding::rule) > 0) fired[rule.id] = &rule;
  }
  std::set<std::string> stoppers;
  std::set<std::string> symptoms;
  for (const auto& [id, rule] : fired) {
    if (stopsEtcd(*rule, fired)) stoppers.insert(id);
    for (const Value& symptom : rule->explains) symptoms.insert(symptom.str());
  }
  std::ranges::sort(findings, {}, [&](const Finding& f) {
    return std::tuple(-static_cast<int>(f.severity), !stoppers.contains(f.rule), symptoms.contains(f.rule),
                      std::tie(f.rule, f.subject, f.check, f.fingerprint));
  });
}

}  // namespace

void linkCauses(std::vector<Finding>& findings, const std::vector<Rule>& rules) {
  sortByUrgency(findings, rules);

  std::map<std::string, std::vector<Finding*>> byRule;
  for (Finding& finding : findings) byRule[finding.rule].push_back(&finding);
  for (const Finding& cause : findings) {
    const auto rule = std::ranges::find(rules, cause.rule, &Rule::id);
    if (cause.suppressed || cause.change == Change::Resolved || rule == rules.end()) continue;
    for (const Value& id : rule->explains) {
      for (Finding* symptom : byRule[id.str()]) {
        // A note describes a normal state, so it cannot explain a warning or an error.
        const bool isSevereEnough = cause.severity != Severity::Note || symptom->severity == Severity::Note;
        if (isSevereEnough && (symptom->node.empty() || symptom->node == cause.node ||
                               std::ranges::count(cause.merged, symptom->node, &Finding::Merged::node) > 0))
          symptom->causedBy.push_back(cause.fingerprint);
      }
    }
  }
  Depths depths(findings);
  std::ranges::stable_sort(findings, {},
                           [&depths](const Finding& finding) { return depths.of(finding.fingerprint); });
}

}  // namespace etcdlint
