#include "engine/coverage.h"

#include <fmt/format.h>

#include <algorithm>

#include "distribution/collection.h"
#include "distribution/missing.h"
#include "evidence/overlay.h"
#include "model/backup/snapshot.h"
#include "model/cluster.h"
#include "model/config/instance_search.h"
#include "model/disk/node_files_search.h"
#include "model/logs/log.h"
#include "model/membership/health.h"
#include "model/membership/member.h"
#include "model/membership/member_search.h"
#include "model/membership/node.h"
#include "model/membership/node_search.h"
#include "model/membership/status.h"
#include "model/pki/certificate_search.h"

namespace etcdlint {
namespace {

bool hasAny(const Cluster& cluster, Cluster::Finder find) { return !cluster.memo(find).items().empty(); }

bool hasEtcdLog(const Cluster& cluster) {
  return std::ranges::any_of(recordsIn<Log>(cluster.memo(findLogs)), &Log::isEtcds);
}

bool hasHealth(const Cluster& cluster) {
  const std::vector<const Member*> members = recordsIn<Member>(cluster.memo(findMembers));
  return !members.empty() && std::ranges::all_of(members, [](const Member* member) {
    return member->isLearner().isTrue() || !healthOf(*member).isHealthy.isUnknown();
  });
}

}  // namespace

std::vector<Area> areasOf(const Cluster& cluster) {
  const bool hasAllLogs = hasEtcdLog(cluster) && !cluster.memo(findMissingMemberLogs).isPartial();
  std::vector<Area> areas = {
      {"settings", hasAny(cluster, findPodInstances)},
      {"certificates", hasAny(cluster, findCertificates)},
      {"membership", hasAny(cluster, findMembers) && !cluster.memo(findMembers).isPartial()},
      {"health", hasHealth(cluster)},
      {"logs", hasAllLogs}};
  if (hasEtcdLog(cluster) && !hasAllLogs) areas.back() = {"some members' logs", true};
  // Most checks are not about backups, so their absence is not worth a word.
  if (hasAny(cluster, findSnapshots)) areas.push_back({"backups", true});
  return areas;
}

bool isPartlyGiven(std::string_view evidenceId, const Cluster& cluster) {
  if (evidenceId == missing::kContainerLogs) return hasEtcdLog(cluster);
  if (evidenceId == missing::kEtcdPods) return hasAny(cluster, findPodInstances);
  if (evidenceId == missing::kNodeFiles || evidenceId == missing::kStaticPods)
    return hasAny(cluster, findNodeFiles);
  if (evidenceId == missing::kEndpointStatus) return hasAny(cluster, findStatuses);
  if (evidenceId == missing::kEndpointHealth) return hasAny(cluster, findProbes);
  return evidenceId == missing::kNodes && !cluster.objects(collections::kNodes).items().empty();
}

std::vector<Notice> noticesOfInput(const Cluster& cluster) {
  std::vector<Notice> notices;
  for (const LedgerEntry& entry : cluster.overlay().state().ledger.entriesWith(Use::SpecialFile))
    notices.push_back({"not-read", entry.what, entry.file});
  const std::vector<Moments::Dump> dumps = cluster.evidence().moments.distinct();
  for (size_t i = 0; i + 1 < dumps.size(); ++i) {
    notices.push_back({"older-dump",
                       fmt::format("this dump is from {}, and is used only for what the dump from {} lacks",
                                   formatMinute(dumps[i].time), formatMinute(dumps.back().time)),
                       dumps[i].name});
  }
  if (const Value& objects = cluster.objects(collections::kNodes); !objects.isPartial()) {
    for (const Node* node : recordsIn<Node>(cluster.memo(findNodes))) {
      if (node->pod.isPresent() && !node->object.isPresent())
        notices.push_back(
            {"not-read", node->name.str() + " has an etcd pod, but its Node object is not in the input"});
    }
  }
  return notices;
}

}  // namespace etcdlint
