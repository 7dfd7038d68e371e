#include "model/upgrade/target.h"

#include <re2/re2.h>

#include <algorithm>

#include "base/strings.h"
#include "distribution/built_in_data.h"
#include "distribution/collection.h"
#include "distribution/missing.h"
#include "evidence/overlay.h"
#include "model/cluster.h"
#include "model/config/instance.h"
#include "model/config/instance_search.h"
#include "model/disk/manifest.h"
#include "model/disk/node_files.h"
#include "model/disk/node_files_search.h"
#include "model/distribution_search.h"
#include "model/membership/node.h"
#include "model/membership/node_search.h"
#include "model/openshift/status.h"
#include "model/upgrade/versions.h"
#include "read/document/objects.h"

namespace etcdlint {
namespace {

std::pair<int, int> minorOf(std::string_view version) {
  static const RE2 pattern(R"(^v?(\d{1,4})\.(\d{1,4}))");
  std::pair<int, int> minor;
  RE2::PartialMatch(version, pattern, &minor.first, &minor.second);
  return minor;
}

bool isOfKubernetes(std::string_view version) { return minorOf(version).first == 1; }

Value releaseData(std::string_view product) {
  static const Value releases = readBuiltInData("upgrade/releases.yaml");
  return releases[product];
}

std::string_view productOf(std::string_view version) {
  return isOfKubernetes(version) ? "Kubernetes" : "OpenShift";
}

Value dataOfProduct(const Target& target) {
  return target.goal.version.empty() ? Value() : releaseData(productOf(target.goal.version));
}

// A kubelet may lag its API server by several minor versions, so it counts only where no API server shows.
Value kubernetesVersion(const Cluster& cluster) {
  static const RE2 pattern(R"((?:^|:)v?(1\.\d{1,3}\.\d{1,3})\b[^/]*$)");
  Values found;
  const auto add = [&found](const Value& text) {
    if (std::string version; RE2::PartialMatch(text.str(), pattern, &version))
      found.push_back(text.slice(version));
  };
  const auto addImageOf = [&add](const Value& pod) {
    add(itemNamed(pod["spec"]["containers"], "kube-apiserver")["image"]);
  };
  for (const Value& pod : cluster.objects(collections::kSystemApiPods).items()) addImageOf(pod);
  for (const NodeFiles* files : recordsIn<NodeFiles>(cluster.memo(findNodeFiles))) {
    for (const Manifest* manifest : recordsIn<Manifest>(files->manifests)) addImageOf(manifest->pod);
  }
  if (found.empty()) {
    for (const Node* node : recordsIn<Node>(cluster.memo(findNodes)))
      add(node->object["status"]["nodeInfo"]["kubeletVersion"]);
  }
  const auto oldest =
      std::ranges::min_element(found, {}, [](const Value& version) { return minorOf(version.str()); });
  return oldest != found.end() ? *oldest : Value::unknown(missing::kNodes);
}

Value bundledEtcdVersion(const Target& target) {
  const std::string& version = target.goal.version;
  if (version.empty()) return {};
  const Distribution& distribution = distributionOf(target.cluster);
  if (distribution.product != productOf(version) ||
      minorOf(version) > minorOf(dataOfProduct(target)["newest"].str()))
    return {};
  Value bundled;
  for (const auto& [first, etcd] : distribution.etcdReleases.entries()) {
    if (minorOf(first.str()) <= minorOf(version)) bundled = etcd;
  }
  return bundled;
}

Value etcdMovesOf(const Target& target) {
  const bool isBundled = target.goal.etcdVersion.empty();
  const Value to = isBundled ? bundledEtcdVersion(target) : Value::string(target.goal.etcdVersion);
  ListBuilder moves;
  const auto add = [&moves](const Value& from, const Value& next, bool isImplied) {
    moves.add(mapOf({{"from", from}, {"to", next}, {"isBundled", Value::boolean(isImplied)}}));
  };
  for (const auto& [from, next] : target.cluster.assumed().etcdMoves) add(from, next, false);
  if (to.isNull()) return moves.build();
  const Value versions = etcdVersions(target.cluster);
  moves.addGapOf(versions);
  for (const Value& version : versions.items()) {
    // Someone may run a newer etcd than the platform ships.
    if (!isBundled || minorOf(version.str()) < minorOf(to.str())) add(version, to, isBundled);
  }
  return moves.build();
}

}  // namespace

Value runningVersionLike(const Cluster& cluster, std::string_view version) {
  if (isOfKubernetes(version)) return kubernetesVersion(cluster);
  for (const MasterFact& fact : cluster.evidence().all<MasterFact>()) {
    if (fact.content["version"].isString()) return fact.content["version"];
  }
  Value running = openShiftVersion(cluster);
  return running.isUnknown() && minorOf(version).first == 3 ? Value::unknown(missing::kOpenShift3Version)
                                                            : running;
}

const RecordType& Target::recordType() {
  using F = FieldsOf<Target>;
  static const RecordType type = {
      "Target",
      "The variable `target`: the upgrade that is being judged. `check` judges none.",
      {
          F::field("isUpgrade", "bool", "`gate` is asking, with or without a version.",
                   [](const Target& t) { return Value::boolean(t.goal.isUpgrade); }),
          F::field("version", "string?", "The OpenShift or Kubernetes version to move to; null without one.",
                   [](const Target& t) { return textOrNull(t.goal.version); }),
          F::field("runningVersion", "string?", "The version of that product that runs now.",
                   [](const Target& t) {
                     return t.goal.version.empty() ? Value() : runningVersionLike(t.cluster, t.goal.version);
                   }),
          F::field("newestKnown", "string?", "That product's newest minor version that etcdlint has data on.",
                   [](const Target& t) { return dataOfProduct(t)["newest"]; }),
          F::field("etcdVersion", "string?", "The etcd version to move to; null without one.",
                   [](const Target& t) { return textOrNull(t.goal.etcdVersion); }),
          F::field("bundledEtcdVersion", "string?",
                   "The minor version of etcd that comes with `version`, where OpenShift or kubeadm installs "
                   "etcd.",
                   bundledEtcdVersion),
          F::field("newestKnownEtcd", "string", "etcd's newest minor version that etcdlint has data on.",
                   [](const Target&) { return releaseData("etcd")["newest"]; }),
          F::field(
              "etcdMoves", "list<map>",
              "Each change of etcd's version, as `from`, `to` and `isBundled`: to `etcdVersion`, else up to "
              "`bundledEtcdVersion`; in `admit`, to the image of an applied manifest.",
              etcdMovesOf),
      }};
  return type;
}

}  // namespace etcdlint
