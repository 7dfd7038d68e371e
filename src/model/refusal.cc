#include "model/refusal.h"

#include <algorithm>
#include <map>
#include <set>

#include "base/strings.h"
#include "evidence/layout.h"
#include "evidence/limits.h"
#include "evidence/overlay.h"
#include "read/document/objects.h"

namespace etcdlint {
namespace {

Problem anotherCluster(const Value& second, const Value& first) {
  return problemAt(second.span(), "this describes another cluster, not the one in " +
                                      first.span().text->name() + "; check one at a time, or use --each");
}

std::optional<Problem> findOtherIdentity(const Overlay& overlay, const Collection& collection,
                                         const char* part, const char* field) {
  Value first;
  for (const Value& copy : overlay.copiesOfObjects(collection)) {
    const Value id = copy[part][field];
    if (!first.isString()) first = id;
    if (id.isString() && id.str() != first.str()) return anotherCluster(id, first);
  }
  return std::nullopt;
}

// Kubernetes has no cluster ID, so two node lists with no node in common are taken to be different clusters.
std::optional<Problem> findOtherNodes(const Overlay& overlay) {
  struct Listing {
    Value sample;
    std::set<std::string> uids;
    bool isDump = false;
  };
  std::map<std::string, Listing> listings;
  for (const Value& node : overlay.copiesOfObjects(collections::kNodes)) {
    const Value uid = node["metadata"]["uid"];
    if (!uid.isString()) continue;
    const std::string& file = node.span().text->name();
    const std::string path = "/" + replaceAll(file, "!", "!/");
    const Place place = placeOf(path);
    Listing& listing = listings[place.root.empty() ? file : place.root];
    listing.sample = uid;
    listing.uids.insert(uid.str());
    // Files that hold one node each are parts of one list.
    listing.isDump = !place.root.empty() || listing.uids.size() > 1 || file.ends_with("nodes.json");
  }
  std::erase_if(listings, [](const auto& entry) { return !entry.second.isDump; });
  for (const auto& [name, listing] : listings) {
    const Listing& first = listings.begin()->second;
    if (std::ranges::none_of(listing.uids,
                             [&first](const std::string& uid) { return first.uids.contains(uid); }))
      return anotherCluster(listing.sample, first.sample);
  }
  return std::nullopt;
}

}  // namespace

std::optional<Problem> findRefusal(const Cluster& cluster) {
  const Overlay& overlay = cluster.overlay();
  if (const auto& refusal = overlay.state().ledger.refusal()) return refusal;
  if (const auto& logs = cluster.evidence().logs; logs.size() > limits::kMaxLogs) {
    return Problem{logs[limits::kMaxLogs].origin.file, 0, 0,
                   "is past the limit of " + std::to_string(limits::kMaxLogs) +
                       " logs for one cluster; use --each to check several clusters"};
  }
  auto problem = findOtherIdentity(overlay, collections::kClusterVersions, "spec", "clusterID");
  if (!problem) problem = findOtherIdentity(overlay, collections::kInfrastructures, "metadata", "uid");
  if (!problem) problem = findOtherIdentity(overlay, collections::kEtcdOperator, "metadata", "uid");
  return problem ? problem : findOtherNodes(overlay);
}

}  // namespace etcdlint
