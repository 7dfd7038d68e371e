#include "model/distribution_search.h"

#include <algorithm>

#include "base/strings.h"
#include "distribution/built_in_data.h"
#include "distribution/missing.h"
#include "evidence/evidence.h"
#include "evidence/overlay.h"
#include "model/config/instance.h"
#include "model/config/instance_search.h"
#include "model/disk/manifest.h"
#include "model/disk/node_files.h"
#include "model/disk/node_files_search.h"
#include "model/platform.h"
#include "read/document/objects.h"
#include "source/path.h"

namespace etcdlint {
namespace {

bool hasNodeMarker(const NodeFiles& files, const Marker& marker) {
  const std::string& pattern = marker.argument.str();
  if (marker.kind == Marker::Kind::NodeFile) {
    const std::string leaf(leafOf(pattern));
    return std::ranges::any_of(files.namesIn(std::string(parentOf(pattern))),
                               [&leaf](const std::string& name) { return matchesGlob(leaf, name); });
  }
  return marker.kind == Marker::Kind::StaticPod &&
         std::ranges::any_of(recordsIn<Manifest>(files.manifests), [&pattern](const Manifest* manifest) {
           return namespaceOf(manifest->pod) + "/" + nameOf(manifest->pod) == pattern;
         });
}

template <typename Test>
bool anyNodeFiles(const Cluster& cluster, Test test) {
  return std::ranges::any_of(recordsIn<NodeFiles>(cluster.memo(findNodeFiles)),
                             [&test](const NodeFiles* files) { return test(*files); });
}

bool hasVariable(const Cluster& cluster, const std::string& pattern) {
  return std::ranges::any_of(cluster.evidence().all<LooseVariables>(), [&pattern](const LooseVariables& set) {
    return std::ranges::any_of(set.entries.items(), [&pattern](const Value& entry) {
      return matchesGlob(pattern, entry["name"].str());
    });
  });
}

bool hasSetting(const Cluster& cluster, const Value& setting) {
  return std::ranges::any_of(
      recordsIn<Instance>(cluster.memo(findPodInstances)), [&](const Instance* instance) {
        return matchesGlob(setting["value"].str(), instance->givenSetting(setting["name"].str()).str());
      });
}

bool hasPodVolume(const Cluster& cluster, const std::string& pattern) {
  return std::ranges::any_of(
      recordsIn<Instance>(cluster.memo(findPodInstances)), [&](const Instance* instance) {
        return std::ranges::any_of(instance->pod()["spec"]["volumes"].items(),
                                   [&pattern](const Value& volume) {
                                     return matchesGlob(pattern, volume["hostPath"]["path"].str());
                                   });
      });
}

bool hasNodeAnnotation(const Cluster& cluster, const std::string& key) {
  return std::ranges::any_of(cluster.objects(collections::kNodes).items(), [&key](const Value& node) {
    return node["metadata"]["annotations"].find(key) != nullptr;
  });
}

bool hasKubeletVersion(const Cluster& cluster, const std::string& pattern) {
  return std::ranges::any_of(cluster.objects(collections::kNodes).items(), [&pattern](const Value& node) {
    return matchesGlob(pattern, node["status"]["nodeInfo"]["kubeletVersion"].str());
  });
}

// Any distribution can have a pod or a ConfigMap that names no namespace. One that was cut out of OpenShift's
// is known by its name.
bool hasObjects(const Cluster& cluster, const Collection& collection) {
  return std::ranges::any_of(cluster.objects(collection).items(), [&collection](const Value& object) {
    return collection.ns.empty() || !namespaceOf(object).empty() ||
           (collection.kind != "Pod" && nameOf(object).starts_with("etcd-"));
  });
}

bool isFound(const Cluster& cluster, const Value& what) {
  const auto runs = [&cluster](bool isOnHost) {
    return anyNodeFiles(cluster, [isOnHost](const NodeFiles& files) {
      return files.instance() != nullptr && files.instance()->runsOnHost() == isOnHost;
    });
  };
  if (what.str() == "etcdPod") return !cluster.memo(findEtcdPods).items().empty() || runs(false);
  if (what.str() == "hostEtcd")
    return !cluster.evidence().all<LooseUnit>().empty() || !cluster.evidence().all<LooseEnvFile>().empty() ||
           !cluster.evidence().all<LooseEtcdConfig>().empty() || runs(true);
  if (what.str() == "masterConfig") {
    return !cluster.evidence().all<LooseMasterConfig>().empty() ||
           anyNodeFiles(cluster, [](const NodeFiles& files) { return !files.masterConfig().isNull(); });
  }
  if (what.str() != "apiServer") failInData(what, "'" + what.str() + "' is not something that can be found");
  return anyNodeFiles(cluster, [](const NodeFiles& files) { return !files.apiServers().items().empty(); });
}

bool hasMarker(const Cluster& cluster, const Marker& marker) {
  const std::string& text = marker.argument.str();
  switch (marker.kind) {
    case Marker::Kind::Topology: return topology(cluster).str() == text;
    case Marker::Kind::Objects: return hasObjects(cluster, marker.collection());
    case Marker::Kind::KubeletVersion: return hasKubeletVersion(cluster, text);
    case Marker::Kind::Variable: return hasVariable(cluster, text);
    case Marker::Kind::Setting: return hasSetting(cluster, marker.argument);
    case Marker::Kind::PodVolume: return hasPodVolume(cluster, text);
    case Marker::Kind::NodeAnnotation: return hasNodeAnnotation(cluster, text);
    case Marker::Kind::Found: return isFound(cluster, marker.argument);
    case Marker::Kind::NodeFile:
    case Marker::Kind::StaticPod: break;
  }
  return anyNodeFiles(cluster, [&marker](const NodeFiles& files) { return hasNodeMarker(files, marker); });
}

template <typename Test>
const Distribution& firstWithMarker(Test isThere) {
  for (const Distribution& distribution : distributions()) {
    if (std::ranges::any_of(distribution.markers, isThere)) return distribution;
  }
  return unknownDistribution();
}

}  // namespace

Value findDistribution(const Cluster& cluster) {
  const Distribution* declared = cluster.overlay().state().declaredDistribution;
  const Distribution& found =
      declared != nullptr
          ? *declared
          : firstWithMarker([&cluster](const Marker& marker) { return hasMarker(cluster, marker); });
  if (!found.isKnown()) return Value::unknown(missing::kDistribution);
  auto& record = cluster.add<DistributionRecord>();
  record.data = &found;
  return record.self();
}

const Distribution& distributionOf(const Cluster& cluster) {
  const auto* record = recordIn<DistributionRecord>(cluster.memo(findDistribution));
  return record != nullptr ? *record->data : unknownDistribution();
}

const Distribution& distributionOn(const NodeFiles& files) {
  return firstWithMarker([&files](const Marker& marker) { return hasNodeMarker(files, marker); });
}

const RecordType& DistributionRecord::recordType() {
  using F = FieldsOf<DistributionRecord>;
  static const std::string idDoc = [] {
    std::vector<std::string> ids;
    for (const Distribution& distribution : distributions()) ids.push_back("`" + distribution.id + "`");
    return "The name of its file in `data/distributions/`: " + join(ids, ", ") + ".";
  }();
  static const RecordType type = [] {
    RecordType made = {"Distribution",
                       "The way in which this cluster's etcd is installed and run.",
                       {F::field("id", "string", idDoc,
                                 [](const DistributionRecord& d) { return Value::string(d.data->id); }),
                        F::field("title", "string", "Its name for people.", &DistributionRecord::label)}};
    for (const Trait& trait : distributionTraits()) {
      made.fields.push_back(F::field(trait.name, "bool", trait.doc, [&trait](const DistributionRecord& d) {
        return Value::boolean(d.data->*(trait.flag));
      }));
    }
    return made;
  }();
  return type;
}

const RecordType& Advice::recordType() {
  static const RecordType type = [] {
    RecordType made = {"Advice",
                       "Instructions for this cluster's distribution, for use in a rule's `fix`. If the "
                       "distribution is unknown, each field holds instructions for plain etcd.",
                       {}};
    for (const auto& [topic, entry] : adviceTopics().entries()) {
      const std::string& name = topic.str();
      made.fields.push_back(FieldsOf<Advice>::field(
          name, "string", entry.find("description")->second.str(), [&name](const Advice& advice) {
            return Value::string(distributionOf(advice.cluster).adviceOn(name));
          }));
    }
    return made;
  }();
  return type;
}

}  // namespace etcdlint
