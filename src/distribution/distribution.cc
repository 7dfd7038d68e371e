#include "distribution/distribution.h"

#include <algorithm>
#include <array>
#include <functional>
#include <iterator>
#include <map>

#include "base/strings.h"
#include "distribution/built_in_data.h"
#include "distribution/missing.h"
#include "source/path.h"

namespace etcdlint {
namespace {

constexpr std::array<Trait, 6> kTraits = {{
    {"hasOperator", &Distribution::hasOperator, "OpenShift's etcd operator runs etcd."},
    {"usesNodeAddress", &Distribution::usesNodeAddress,
     "etcd must use the kubelet's address and `localhost`."},
    {"apiServersDialAllMembers", &Distribution::apiServersDialAllMembers,
     "Each API server is meant to connect to every member."},
    {"alwaysUsesTls", &Distribution::alwaysUsesTls,
     "Every member has peer, serving and metrics certificates."},
    {"backportsFlags", &Distribution::backportsFlags,
     "Its build of etcd can have a flag before the upstream patch release that adds it."},
    {"backupsHoldResources", &Distribution::backupsHoldResources,
     "A restore needs an archive of static-pod resources beside the snapshot."},
}};

std::vector<std::string> stringsIn(const Value& list) {
  std::vector<std::string> strings;
  std::ranges::transform(list.items(), std::back_inserter(strings), &Value::str);
  return strings;
}

Marker readMarker(const Value& item) {
  using enum Marker::Kind;
  static const std::map<std::string_view, Marker::Kind> kinds = {{"topology", Topology},
                                                                 {"objects", Objects},
                                                                 {"variable", Variable},
                                                                 {"nodeFile", NodeFile},
                                                                 {"staticPod", StaticPod},
                                                                 {"setting", Setting},
                                                                 {"podVolume", PodVolume},
                                                                 {"nodeAnnotation", NodeAnnotation},
                                                                 {"kubeletVersion", KubeletVersion},
                                                                 {"found", Found}};
  const auto kind = item.entries().size() == 1 ? kinds.find(item.entries().front().first.str()) : kinds.end();
  if (kind == kinds.end()) failInData(item, "this is not a known kind of marker");
  return {kind->second, item.entries().front().second};
}

NodePaths readPaths(const Value& map) {
  requireKeys(map, {"home", "certificates", "manifestFolders", "generatedConfigs", "unitFolders", "envFiles",
                    "configFiles"});
  return {map["home"].str(),
          map["certificates"].str(),
          stringsIn(map["manifestFolders"]),
          stringsIn(map["generatedConfigs"]),
          stringsIn(map["unitFolders"]),
          stringsIn(map["envFiles"]),
          stringsIn(map["configFiles"])};
}

}  // namespace

Collection Marker::collection() const {
  const std::string ns = argument["namespace"].str();
  return {argument["group"].str(),
          argument["kind"].str(),
          ns,
          argument["namePrefix"].str(),
          std::string(missing::kDistribution),
          ns.empty()};
}

std::vector<std::string> NodePaths::belowHome() const {
  std::vector<std::string> found;
  for (const auto* paths : {&manifestFolders, &generatedConfigs}) {
    for (const std::string& path : *paths) {
      if (!home.empty() && isWithin(path, home)) found.push_back(path.substr(home.size()));
    }
  }
  return found;
}

std::string Distribution::adviceOn(std::string_view topic) const {
  return std::string(trim((advice[topic].isString() ? advice[topic] : adviceTopics()[topic]["text"]).str()));
}

std::span<const Trait> distributionTraits() { return kTraits; }

Distribution readDistribution(std::string_view id, const Value& document) {
  requireKeys(document, {"title", "source", "priority", "markers", "traits", "etcdNamespace", "paths",
                         "extraFlags", "memberName", "etcdctlFlags", "releases", "collect", "advice"});
  requireKeys(document["memberName"], {"nodeAnnotation", "suffix"});
  requireKeys(document["releases"], {"product", "source", "etcd"});
  Distribution distribution;
  distribution.id = id;
  distribution.title = document["title"].str();
  distribution.priority = document["priority"].asInt();
  std::ranges::transform(document["markers"].items(), std::back_inserter(distribution.markers), readMarker);
  distribution.paths = readPaths(document["paths"]);
  if (document["etcdNamespace"].isString()) distribution.etcdNamespace = document["etcdNamespace"].str();
  const Value traits = document["traits"];
  for (const Value& name : traits.items()) {
    const auto* trait = std::ranges::find(kTraits, name.str(), &Trait::name);
    if (trait == kTraits.end()) failInData(name, "unknown trait '" + name.str() + "'");
    distribution.*(trait->flag) = true;
  }
  distribution.extraFlags = stringsIn(document["extraFlags"]);
  distribution.memberNameAnnotation = document["memberName"]["nodeAnnotation"].str();
  distribution.memberNameSuffix = document["memberName"]["suffix"].str();
  distribution.etcdctlFlags = stringsIn(document["etcdctlFlags"]);
  distribution.product = document["releases"]["product"].str();
  distribution.etcdReleases = document["releases"]["etcd"];
  distribution.collect = document["collect"];
  distribution.advice = document["advice"];
  return distribution;
}

const std::vector<Distribution>& distributions() {
  static const std::vector<Distribution> all = [] {
    std::vector<Distribution> loaded;
    for (const std::string_view path : builtInDataIn("distributions")) {
      const std::string_view file = leafOf(path);
      loaded.push_back(readDistribution(file.substr(0, file.rfind('.')), readBuiltInData(path)));
    }
    std::ranges::stable_sort(loaded, std::greater(), &Distribution::priority);
    return loaded;
  }();
  return all;
}

const Distribution* findDistributionById(std::string_view id) {
  const auto found = std::ranges::find(distributions(), id, &Distribution::id);
  return found != distributions().end() ? &*found : nullptr;
}

std::vector<std::string> distributionIds() {
  std::vector<std::string> ids;
  for (const Distribution& distribution : distributions()) ids.push_back(distribution.id);
  std::ranges::sort(ids);
  return ids;
}

std::string unknownDistributionText(std::string_view id) {
  return "'" + std::string(id) + "' is not a known distribution; use one of " + join(distributionIds(), ", ");
}

const Distribution& unknownDistribution() {
  static const Distribution unknown;
  return unknown;
}

const NodePaths& allNodePaths() {
  static const NodePaths all = [] {
    NodePaths paths;
    for (const auto list : {&NodePaths::manifestFolders, &NodePaths::generatedConfigs,
                            &NodePaths::unitFolders, &NodePaths::envFiles, &NodePaths::configFiles}) {
      for (const Distribution& distribution : distributions()) {
        std::ranges::copy_if(
            distribution.paths.*list, std::back_inserter(paths.*list),
            [&](const std::string& path) { return std::ranges::count(paths.*list, path) == 0; });
      }
    }
    return paths;
  }();
  return all;
}

const Value& adviceTopics() {
  static const Value topics = readBuiltInData("advice/topics.yaml");
  return topics;
}

std::string adviceForEveryDistribution(std::string_view topic) {
  std::vector<std::string> paragraphs;
  for (const Distribution& distribution : distributions()) {
    if (distribution.advice[topic].isString())
      paragraphs.push_back("On " + distribution.title + ": " + distribution.adviceOn(topic));
  }
  if (const std::string fallback(trim(adviceTopics()[topic]["text"].str())); !fallback.empty())
    paragraphs.push_back((paragraphs.empty() ? "" : "Elsewhere: ") + fallback);
  return join(paragraphs, "\n\n");
}

}  // namespace etcdlint
