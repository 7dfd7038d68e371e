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

// Returns the oldest API server's version. A kubelet may be several minor versions behind, so its version is
// used only if the input has no API server.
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
    // A member may already run a newer etcd than the platform ships.
    if (!isBundled || minorOf(version.str()) < minorOf(to.str())) add(version, to, isBundled);
  }
  return moves.build();
}

Value isSupportedStep(const Target& target) {
  static const RE2 pattern(R"((\d{1,9})\.(\d{1,9}))");
  if (target.goal.version.empty()) return Value::boolean(true);
  Value running = runningVersionLike(target.cluster, target.goal.version);
  if (running.isUnknown()) return running;
  std::pair<int, int> from;
  if (!RE2::PartialMatch(running.str(), pattern, &from.first, &from.second))
    return Value::unknown(missing::kClusterVersion);
  const std::pair<int, int> to = minorOf(target.goal.version);
  // The data does not say which release leads to the next major version, so accept the newest or a later one.
  const bool isNextMajor =
      to == std::pair(from.first + 1, 0) && from >= minorOf(dataOfProduct(target)["newest"].str());
  return derivedBool(running, to == from || to == std::pair(from.first, from.second + 1) || isNextMajor);
}

Value releasesOf(const Target& target) {
  Values releases;
  const auto add = [&releases](std::string_view product, const std::string& version) {
    if (version.empty()) return;
    const Value newest = releaseData(product)["newest"];
    releases.push_back(mapOf({{"product", Value::string(product)},
                              {"version", Value::string(version)},
                              {"newestKnown", newest},
                              {"isKnown", Value::boolean(minorOf(version) <= minorOf(newest.str()))}}));
  };
  add(productOf(target.goal.version), target.goal.version);
  add("etcd", target.goal.etcdVersion);
  const Value moves = etcdMovesOf(target);
  for (const Value& move : moves.items()) add("etcd", move["to"].str());
  return Value::list(std::move(releases));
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
      "The variable `target`: the upgrade that is being judged. `check` has no target.",
      {
          F::field("isUpgrade", "bool", "The command is `gate`, with or without a version.",
                   [](const Target& t) { return Value::boolean(t.goal.isUpgrade); }),
          F::field("version", "string?",
                   "The OpenShift or Kubernetes version to upgrade to, or null if none is given.",
                   [](const Target& t) { return textOrNull(t.goal.version); }),
          F::field("runningVersion", "string?",
                   "The running version of the same product, or null if `version` is null.",
                   [](const Target& t) {
                     return t.goal.version.empty() ? Value() : runningVersionLike(t.cluster, t.goal.version);
                   }),
          F::field("isSupportedStep", "bool",
                   "`version` has the same minor version as `runningVersion`, or the next one. True if "
                   "`version` is null.",
                   isSupportedStep),
          F::field("newestKnown", "string?",
                   "The newest minor version of that product that etcdlint has data for.",
                   [](const Target& t) { return dataOfProduct(t)["newest"]; }),
          F::field("etcdVersion", "string?", "The etcd version to upgrade to, or null if none is given.",
                   [](const Target& t) { return textOrNull(t.goal.etcdVersion); }),
          F::field(
              "bundledEtcdVersion", "string?",
              "The minor version of etcd that comes with `version`, if OpenShift or kubeadm installs etcd.",
              bundledEtcdVersion),
          F::field("newestKnownEtcd", "string",
                   "The newest minor version of etcd that etcdlint has data for.",
                   [](const Target&) { return releaseData("etcd")["newest"]; }),
          F::field("etcdMoves", "list<map>",
                   "Each change of etcd's version, with the keys `from`, `to` and `isBundled`. `to` is "
                   "`etcdVersion`, or else `bundledEtcdVersion` if that is newer. In `admit` it is the "
                   "version of an applied manifest's image.",
                   etcdMovesOf),
          F::field(
              "releases", "list<map>",
              "The releases in `version`, `etcdVersion` and `etcdMoves`, with the keys `product`, `version`, "
              "`newestKnown` and `isKnown`. A release is known if etcdlint's data reaches its minor version.",
              releasesOf),
      }};
  return type;
}

}  // namespace etcdlint
