#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace etcdlint {

// The Kubernetes objects of one kind, in one namespace or in all.
struct Collection {
  std::string group;  // "core" for the API's first group.
  std::string kind;
  std::string ns;                // A namespace; empty for every one, and for kinds that have none.
  std::string namePrefix;        // Only objects whose name starts so.
  std::string missing;           // Its name in a report, when it is absent.
  bool isClusterScoped = false;  // Known to have no namespace, so none need be searched.

  // Whether a dump files these objects under that group, namespace and resource ("pods").
  bool isFiledAs(std::string_view fileGroup, std::string_view fileNs, std::string_view resource) const;
};

// Everything that the model reads. A dump's other files are not opened.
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
