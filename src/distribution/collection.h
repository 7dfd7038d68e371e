#pragma once

#include <string>
#include <string_view>
#include <vector>

// A Collection selects Kubernetes objects by kind, namespace and name. It is plain data, and the built-in
// collections are constants, so any thread may read them.
namespace etcdlint {

// The Kubernetes objects of one kind, in one namespace or in all.
struct Collection {
  std::string group;  // "core" for the core API group.
  std::string kind;
  std::string ns;                // Empty for all namespaces, and for kinds without one.
  std::string namePrefix;        // Selects only the objects whose name has this prefix.
  std::string missing;           // The id of the missing evidence if the objects are absent.
  bool isClusterScoped = false;  // The kind has no namespace, so none needs to be searched.

  // Returns whether a dump stores these objects under that group, namespace and resource (such as "pods").
  bool isFiledAs(std::string_view fileGroup, std::string_view fileNs, std::string_view resource) const;
};

// The collections that the model reads. A dump's other object files are opened only if a rule needs them.
namespace collections {

extern const Collection kNodes;
extern const Collection kClusterVersions;
extern const Collection kInfrastructures;
extern const Collection kNetworks;
extern const Collection kEtcdOperator;
extern const Collection kApiServerOperator;
extern const Collection kEtcdPods;
extern const Collection kEtcdConfigMaps;
extern const Collection kEtcdSecrets;
extern const Collection kSystemEtcdPods;
extern const Collection kSystemApiPods;
extern const Collection kBootstrapStatus;
extern const Collection kConfigSecrets;
extern const Collection kKubeApiConfigMaps;
extern const Collection kKubeApiSecrets;
extern const Collection kOpenShiftApiConfigMaps;
extern const Collection kOpenShiftApiSecrets;
extern const Collection kOAuthApiDeployments;
extern const Collection kOAuthApiConfigMaps;
extern const Collection kOAuthApiSecrets;
extern const Collection kClusterOperators;
extern const Collection kOperatorEvents;
extern const Collection kGuardBudgets;
extern const Collection kMasterPools;
extern const Collection kSigningRequests;
extern const Collection kInstallConfig;

std::vector<Collection> all();

}  // namespace collections

inline constexpr std::string_view kEtcdNamespace = "openshift-etcd";

}  // namespace etcdlint
