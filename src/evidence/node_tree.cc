#include "evidence/node_tree.h"

#include <re2/re2.h>

#include <algorithm>
#include <set>

#include "base/strings.h"
#include "distribution/distribution.h"
#include "source/path.h"

namespace etcdlint {
namespace {

// Returns whether the path is one of the few in a file system that contain evidence although no setting
// refers to them.
bool isSought(std::string_view below, bool isFolder) {
  static const std::string kPodLogs = "var/log/pods/(?:kube-system_(?:master-)?|openshift-etcd_)etcd-[^/]+";
  static const RE2 folder("var(?:/lib(?:/etcd-backup)?|/log(?:/etcd|/pods)?)?|sos_commands(?:/etcd)?|" +
                          kPodLogs + "(?:/etcd)?");
  static const RE2 file(R"(var/lib/etcd-backup/snapshot\.db|var/log/(?:etcd/)?etcd\.log|)" + kPodLogs +
                        "/etcd/[^/]+");
  return RE2::FullMatch(below, isFolder ? folder : file) || isSosOutputOfEtcd("/" + std::string(below));
}

// Returns true for a path that starts with a top folder of some distribution's home, such as `server/`.
bool isStateOfDistribution(std::string_view below) {
  static const std::set<std::string> topFolders = [] {
    std::set<std::string> found;
    for (const Distribution& distribution : distributions()) {
      for (const std::string& path : distribution.paths.belowHome())
        found.insert(path.substr(1, path.find('/', 1)));
    }
    return found;
  }();
  return std::ranges::any_of(topFolders, [below](const std::string& top) { return below.starts_with(top); });
}

}  // namespace

std::string componentOfFileName(std::string_view name) {
  static const RE2 pattern(
      R"((etcd|kube-(?:apiserver|controller-manager|scheduler))(?:-pod|-member)?\.(?:ya?ml|json|manifest).*)");
  std::string component;
  RE2::FullMatch(name, pattern, &component);
  return component;
}

bool isSosOutputOfEtcd(std::string_view path) {
  static const RE2 output(
      R"(/sos_commands/etcd/(?:journalctl_|[^/]*etcdctl_[^/]*(?:member_list|endpoint_|cluster-health|alarm_list))[^/]*$)");
  return RE2::PartialMatch(path, output);
}

std::optional<std::string> NodeTree::pathOf(std::string_view hostPath) const {
  const std::string normal = normalPath(hostPath);
  if (!hostPath.starts_with('/') || !isWithin(normal, hostFolder)) return std::nullopt;
  const std::string_view manifests = places::kManifests;
  return root + normal.substr(hasManifestsAtRoot && isWithin(normal, manifests) ? manifests.size()
                                                                                : hostFolder.size());
}

bool NodeTree::isOnDemand(std::string_view path, bool isFolder) const {
  // Manifests that were moved aside or backed up do not run.
  static const RE2 systemPath(
      "(?:etc|usr|lib|run|opt|var/lib|pki|ssl|tmp)/.*|.*(?:manifests|static-pod-resources)[^/]*/"
      ".*");
  static const RE2 addedByUser(R"([^/]*\.(?:txt|log|out|json))");
  if (!isWithin(path, root) || path.size() == root.size()) return false;
  const std::string below = std::string(path.substr(root.size() + 1));
  if (hostFolder.empty() && isSought(below, isFolder)) return false;
  if (extent != Extent::Copy || RE2::FullMatch(isFolder ? below + "/" : below, systemPath) ||
      isStateOfDistribution(isFolder ? below + "/" : below))
    return true;
  if (hasManifestsAtRoot && !componentOfFileName(below).empty()) return true;
  if (leafOf(root) == "kubernetes" && !hostFolder.empty()) return !RE2::FullMatch(below, addedByUser);
  return !hostFolder.empty() && below.ends_with(".conf") && !contains(below, "etcd");
}

}  // namespace etcdlint
