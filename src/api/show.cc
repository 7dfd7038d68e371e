#include "etcdlint/show.h"
#include "api/gathering.h"
#include "engine/run.h"
#include "engine/views.h"
#include "evidence/overlay.h"
#include "model/refusal.h"
#include "report/formats.h"
#include "rules/rule_set.h"

namespace etcdlint {

std::string show(View view, const RuleSet& rules, const Input& input, bool asJson, Problems& problems) {
  const Overlay overlay(gatherInput(input, rules));
  const Cluster cluster(overlay);
  const auto refusal = findRefusal(cluster);
  const ViewTable table = tableOf(view, cluster, referenceTimeOf(cluster, input.now).time);
  if (refusal) problems.push_back(*refusal);
  problems.insert(problems.end(), overlay.problems().begin(), overlay.problems().end());
  if (refusal && view != View::Inputs) return "";
  return asJson ? renderViewAsJson(table) : renderViewAsText(table);
}

}  // namespace etcdlint
