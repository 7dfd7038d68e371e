#include "distribution/collection.h"

#include "base/strings.h"
#include "distribution/missing.h"

namespace etcdlint {

bool Collection::isFiledAs(std::string_view fileGroup, std::string_view fileNs,
                           std::string_view resource) const {
  if (fileGroup != group || (!ns.empty() && fileNs != ns) || kind.empty()) return false;
  const std::string singular = lowerAscii(kind);
  return resource == singular || resource == singular + "s" || resource == singular + "es" ||
         (singular.ends_with('y') && resource == singular.substr(0, singular.size() - 1) + "ies");
}

namespace collections {
namespace {

Collection declare(const char* group, const char* kind, const char* ns, const char* namePrefix,
                   std::string_view missing) {
  return {group, kind, ns, namePrefix, std::string(missing), *ns == '\0'};
}

}  // namespace

const Collection kNodes = declare("core", "Node", "", "", missing::kNodes);
const Collection kClusterVersions =
    declare("config.openshift.io", "ClusterVersion", "", "", missing::kClusterVersion);
const Collection kInfrastructures =
    declare("config.openshift.io", "Infrastructure", "", "", missing::kInfrastructure);
const Collection kNetworks = declare("config.openshift.io", "Network", "", "", missing::kNetwork);
const Collection kEtcdOperator = declare("operator.openshift.io", "Etcd", "", "", missing::kOperatorStatus);
const Collection kApiServerOperator =
    declare("operator.openshift.io", "KubeAPIServer", "", "", missing::kApiServers);
const Collection kEtcdPods = declare("core", "Pod", "openshift-etcd", "etcd", missing::kEtcdPods);
const Collection kEtcdConfigMaps =
    declare("core", "ConfigMap", "openshift-etcd", "", missing::kEtcdConfigMaps);
const Collection kEtcdSecrets = declare("core", "Secret", "openshift-etcd", "", missing::kEtcdSecrets);
const Collection kSystemEtcdPods = declare("core", "Pod", "kube-system", "etcd", missing::kEtcdPods);
const Collection kSystemApiPods = declare("core", "Pod", "kube-system", "kube-apiserver", missing::kEtcdPods);
const Collection kBootstrapStatus =
    declare("core", "ConfigMap", "kube-system", "bootstrap", missing::kClusterVersion);
const Collection kConfigSecrets =
    declare("core", "Secret", "openshift-config", "etcd-", missing::kConfigSecrets);
const Collection kKubeApiConfigMaps =
    declare("core", "ConfigMap", "openshift-kube-apiserver", "", missing::kApiServers);
const Collection kKubeApiSecrets =
    declare("core", "Secret", "openshift-kube-apiserver", "", missing::kApiServers);
const Collection kOpenShiftApiConfigMaps =
    declare("core", "ConfigMap", "openshift-apiserver", "", missing::kApiServers);
const Collection kOpenShiftApiSecrets =
    declare("core", "Secret", "openshift-apiserver", "", missing::kApiServers);
const Collection kOAuthApiDeployments =
    declare("apps", "Deployment", "openshift-oauth-apiserver", "", missing::kApiServers);
const Collection kOAuthApiConfigMaps =
    declare("core", "ConfigMap", "openshift-oauth-apiserver", "", missing::kApiServers);
const Collection kOAuthApiSecrets =
    declare("core", "Secret", "openshift-oauth-apiserver", "", missing::kApiServers);
const Collection kClusterOperators =
    declare("config.openshift.io", "ClusterOperator", "", "etcd", missing::kClusterOperator);
const Collection kOperatorEvents = declare("core", "Event", "openshift-etcd-operator", "", missing::kEvents);
const Collection kGuardBudgets =
    declare("policy", "PodDisruptionBudget", "openshift-etcd", "etcd", missing::kGuardBudget);
const Collection kMasterPools =
    declare("machineconfiguration.openshift.io", "MachineConfigPool", "", "master", missing::kMasterPool);
const Collection kSigningRequests =
    declare("certificates.k8s.io", "CertificateSigningRequest", "", "", missing::kSigningRequests);
const Collection kInstallConfig =
    declare("core", "ConfigMap", "kube-system", "cluster-config-v1", missing::kInstallConfig);

std::vector<Collection> all() {
  return {kNodes,
          kClusterVersions,
          kInfrastructures,
          kNetworks,
          kEtcdOperator,
          kApiServerOperator,
          kEtcdPods,
          kEtcdConfigMaps,
          kEtcdSecrets,
          kSystemEtcdPods,
          kSystemApiPods,
          kBootstrapStatus,
          kConfigSecrets,
          kKubeApiConfigMaps,
          kKubeApiSecrets,
          kOpenShiftApiConfigMaps,
          kOpenShiftApiSecrets,
          kOAuthApiDeployments,
          kOAuthApiConfigMaps,
          kOAuthApiSecrets,
          kClusterOperators,
          kOperatorEvents,
          kGuardBudgets,
          kMasterPools,
          kSigningRequests,
          kInstallConfig};
}

}  // namespace collections
}  // namespace etcdlint
