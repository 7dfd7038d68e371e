#include "engine/merging.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tuple>

namespace etcdlint {

void mergeSameFaults(std::vector<Finding>& findings) {
  std::map<std::tuple<std::string, std::string, Severity, std::string>, size_t> indexByFault;
  std::vector<Finding> kept;
  for (Finding& finding : findings) {
    size_t index = kept.size();
    if (finding.fault && finding.counts())
      index = indexByFault.try_emplace({finding.rule, finding.check, finding.severity, *finding.fault}, index)
                  .first->second;
    if (index == kept.size()) {
      kept.push_back(std::move(finding));
      continue;
    }
    kept[index].merged.push_back({finding.subject, finding.node, finding.fingerprint});
    std::ranges::move(finding.locations, std::back_inserter(kept[index].locations));
  }
  for (Finding& finding : kept) {
    if (!finding.merged.empty())
      finding.message += fmt::format(" (and {} more like it)", finding.merged.size());
  }
  findings = std::move(kept);
}

}  // namespace etcdlint
