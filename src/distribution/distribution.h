#pragma once

#include <span>
#include <string>
#include <vector>

#include "distribution/collection.h"
#include "value/value.h"

// A distribution is one way to install and run etcd, such as OpenShift 4, kubeadm or a systemd unit. Each is
// a file in data/distributions/, whose keys docs/distributions.md describes. Code asks a distribution for a
// path, a trait or advice, and never compares its id.
//
// The distributions are loaded on first use and never change, so any thread may read them.
namespace etcdlint {

// One fact in the input that identifies a distribution.
struct Marker {
  enum class Kind : uint8_t {
    Topology,
    Objects,
    Variable,
    NodeFile,
    StaticPod,
    Setting,
    PodVolume,
    NodeAnnotation,
    KubeletVersion,
    Found,
  };

  Kind kind = Kind::Found;
  Value argument;

  // Returns the objects that a marker of Kind::Objects looks for.
  Collection collection() const;
};

// Where a distribution keeps etcd's files on a node. Each path is absolute.
struct NodePaths {
  // Returns the manifest folders and generated files that lie in `home`, without that prefix.
  std::vector<std::string> belowHome() const;

  std::string home;  // The folder that holds all of the distribution's state, if it has one.
  std::string certificates;
  std::vector<std::string> manifestFolders;
  std::vector<std::string> generatedConfigs;  // Written by the distribution, so they outrank a unit.
  std::vector<std::string> unitFolders;
  std::vector<std::string> envFiles;
  std::vector<std::string> configFiles;
};

struct Distribution {
  bool isKnown() const { return !id.empty(); }

  // Returns the text for a topic of data/advice/topics.yaml. An unknown distribution gets the default.
  std::string adviceOn(std::string_view topic) const;

  std::string id;
  std::string title;
  int64_t priority = 0;
  std::vector<Marker> markers;
  NodePaths paths;
  std::string etcdNamespace = "kube-system";

  bool hasOperator = false;
  bool usesNodeAddress = false;
  bool apiServersDialAllMembers = false;
  bool alwaysUsesTls = false;
  bool backportsFlags = false;
  bool backupsHoldResources = false;

  std::vector<std::string> extraFlags;
  std::string memberNameAnnotation;
  std::string memberNameSuffix;  // A regular expression.
  std::vector<std::string>
      etcdctlFlags;     // For a pod whose settings are in a file that the API does not show.
  std::string product;  // Whose version numbers the keys of `etcdReleases` are.
  Value etcdReleases;
  Value collect;
  Value advice;
};

// A yes-or-no property that a distribution's file can list, and that rules can read.
struct Trait {
  std::string_view name;
  bool Distribution::* flag;
  std::string_view doc;
};

std::span<const Trait> distributionTraits();

// Reads one file of data/distributions/. Throws std::logic_error.
Distribution readDistribution(std::string_view id, const Value& document);

// Returns every distribution, in the order in which their markers are tried.
const std::vector<Distribution>& distributions();

// Returns the distribution with this id, or null.
const Distribution* findDistributionById(std::string_view id);
std::vector<std::string> distributionIds();
// Returns the error for an id that no distribution has.
std::string unknownDistributionText(std::string_view id);

// Returns the distribution that stands for "the input does not say". It has no id and no trait.
const Distribution& unknownDistribution();

// Returns the paths of all distributions together, without repeats.
const NodePaths& allNodePaths();

// Returns a map from each topic of advice to its `description` and its default `text`.
const Value& adviceTopics();

// Returns each distribution's text for the topic under its title, and then the default text.
std::string adviceForEveryDistribution(std::string_view topic);

}  // namespace etcdlint
