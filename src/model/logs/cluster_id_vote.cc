#include "model/logs/cluster_id_vote.h"

#include <algorithm>
#include <map>
#include <set>

#include "messages/log_facts.h"
#include "model/logs/log_search.h"
#include "model/membership/health.h"
#include "model/membership/member.h"
#include "model/membership/member_search.h"
#include "model/membership/status.h"

namespace etcdlint {
namespace {

// Returns the ID of the only cluster that is known to have a leader. It is empty if there are none or
// several.
std::string workingClusterId(const Cluster& cluster) {
  std::set<std::string> ids;
  for (const Status* status : recordsIn<Status>(cluster.memo(findStatuses))) {
    const std::string id = hexOf(status->fields["header"]["cluster_id"]).str();
    if (status->hasLeader().isTrue() && !id.empty()) ids.insert(id);
  }
  return ids.size() == 1 ? *ids.begin() : "";
}

bool isHealthyMemberNamed(const Cluster& cluster, const std::string& name) {
  return std::ranges::any_of(recordsIn<Member>(cluster.memo(findMembers)), [&name](const Member* member) {
    return member->owner().str() == name && healthOf(*member).isHealthy.isTrue();
  });
}

}  // namespace

Value clusterIdOutlier(const Cluster& cluster) {
  const std::string workingId = workingClusterId(cluster);
  std::map<std::string, std::set<std::string>> writersById;
  std::set<std::string> suspects;
  for (const LogSearch* line : recordsIn<LogSearch>(findLogSearches(cluster, facts::kClusterIdMismatch))) {
    if (!line->isCurrent()) continue;
    const std::string ownId = line->matches->groups["ours"].str();
    const std::string writer = line->log->owner().str();
    writersById[ownId].insert(writer);
    // A writer outside the working cluster is a suspect. Any other writer is believed about its peer.
    if (!workingId.empty() && ownId != workingId) {
      suspects.insert(writer);
    } else if (line->knownPeer().isPresent() && !isHealthyMemberNamed(cluster, line->peer().str())) {
      suspects.insert(line->peer().str());
    }
  }
  // Without a working cluster, a member that is alone against several is a suspect too.
  const bool hasMajority =
      std::ranges::any_of(writersById, [](const auto& side) { return side.second.size() > 1; });
  for (const auto& [id, writers] : writersById) {
    if (workingId.empty() && hasMajority && writers.size() == 1) suspects.insert(*writers.begin());
  }
  return suspects.size() == 1 ? Value::string(*suspects.begin()) : Value();
}

}  // namespace etcdlint
