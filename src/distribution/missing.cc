#include "distribution/missing.h"

#include <map>

#include "base/strings.h"

namespace etcdlint::missing {
namespace {

constexpr std::string_view kKindPrefix = "objects of kind ";

std::string etcdctl(std::string_view command, std::string_view file) {
  return "oc exec -n openshift-etcd etcd-NODE -c etcdctl -- etcdctl " + std::string(command) + " -w json > " +
         std::string(file) + ".json";
}

std::string openShiftStep(std::string_view name) {
  static const std::map<std::string_view, std::string> steps = {
      {kNodes, "oc get nodes -o yaml > nodes.yaml"},
      {kNetwork, "oc get network.config cluster -o yaml > network.yaml"},
      {kClusterVersion, "oc get clusterversion -o yaml > version.yaml"},
      {kInfrastructure, "oc get infrastructure cluster -o yaml > infrastructure.yaml"},
      {kOperatorStatus, "oc get etcd cluster -o yaml > etcd.yaml"},
      {kEtcdPods, "oc adm inspect ns/openshift-etcd"},
      {kEtcdConfigMaps, "oc adm inspect ns/openshift-etcd"},
      {kEtcdSecrets, "oc adm inspect ns/openshift-etcd"},
      {kContainerLogs, "oc logs -n openshift-etcd etcd-NODE -c etcd > NODE.log"},
      {kConfigSecrets, "oc adm inspect ns/openshift-config"},
      {kApiServers, "oc adm inspect clusteroperator/kube-apiserver"},
      {kMemberList, etcdctl("member list", "member_list")},
      {kEndpointStatus, etcdctl("endpoint status --cluster", "endpoint_status")},
      {kEndpointHealth, etcdctl("endpoint health --cluster", "endpoint_health")},
      {kAlarmList, etcdctl("alarm list", "alarm_list")},
      {kStatusJson, etcdctl("endpoint status --cluster", "endpoint_status")},
      {kEtcdVersion, etcdctl("endpoint status --cluster", "endpoint_status")},
      {kOtherSettings, "oc get pods -n openshift-etcd -l app=etcd -o yaml > pods.yaml"},
      {kClusterOperator, "oc get clusteroperator etcd -o yaml > operator.yaml"},
      {kEvents, "oc get events -n openshift-etcd-operator -o yaml > events.yaml"},
      {kGuardBudget, "oc get pdb -n openshift-etcd -o yaml > budget.yaml"},
      {kMasterPool, "oc get machineconfigpool master -o yaml > pool.yaml"},
      {kSigningRequests, "oc get --raw /apis/certificates.k8s.io/v1/certificatesigningrequests > csr.json"},
      {kInstallConfig, "oc get configmap -n kube-system cluster-config-v1 -o yaml > install.yaml"},
      {kAlerts, "oc adm must-gather"},
      {kPrivateKeys,
       "no dump holds them; run `sudo etcdlint /` on a node, or: oc get secrets -n openshift-etcd -o yaml | "
       "etcdlint -"},
      {kCertificates, "check the dump as it was before it was scrubbed"},
      {kRealAddresses, "check the dump as it was before it was obfuscated"},
  };
  if (name.starts_with(kKindPrefix)) {
    const std::string kind = lowerAscii(name.substr(kKindPrefix.size()));
    return "oc get " + kind + " -A -o yaml > " + kind + ".yaml";
  }
  const auto found = steps.find(name);
  return found == steps.end() ? "" : found->second;
}

// These are the same on every distribution.
std::string stepOnNode(std::string_view name) {
  constexpr const char* kOnEachNode =
      "run `sudo etcdlint /` on each node, or give a copy of each one's /etc/kubernetes";
  static const std::map<std::string_view, std::string> steps = {
      {kNodeFiles, kOnEachNode},
      {kStaticPods, kOnEachNode},
      {kDataDirectory, "run `sudo etcdlint /` on the node"},
      {kConfigFile, "run `sudo etcdlint /` on the node"},
      {kPermission, "run etcdlint with sudo"},
      {kObservedAddress, "give the Node objects, or run `sudo etcdlint /` on the node"},
      {kBackup, "give the snapshot, or the folder that cluster-backup.sh wrote"},
      {kMasterConfigs, "give each master's /etc/origin/master, as NODE=PATH"},
      {kOpenShift3Version, "oc version > version.txt"},
      {kMasterStarts, "ansible masters -m shell -a 'systemctl status \"*-master*\"' > status.txt"},
      {kStartInUtc, "ansible masters -m shell -a 'TZ=UTC systemctl status \"*-master*\"' > status.txt"},
      {kConfigTime, "ansible masters -a 'stat /etc/origin/master/master-config.yaml' > times.txt"},
  };
  const auto found = steps.find(name);
  return found == steps.end() ? "" : found->second;
}

}  // namespace

std::string howToCollect(std::string_view name, bool mayBeOpenShift) {
  if (std::string step = stepOnNode(name); !step.empty()) return step;
  std::string step = openShiftStep(name);
  if (mayBeOpenShift) return step;
  if (name == kPrivateKeys) return "run `sudo etcdlint /` on each node";
  if (name == kEtcdPods || name == kOtherSettings)
    return "kubectl get pods -n kube-system -l component=etcd -o yaml > pods.yaml";
  if (name == kContainerLogs) return "kubectl logs -n kube-system etcd-NODE > NODE.log";
  if (const size_t at = step.find("-- etcdctl"); at != std::string::npos) return step.substr(at + 3);
  return step.starts_with("oc get ") && !contains(step, "openshift") ? "kubectl" + step.substr(2) : "";
}

std::string_view outsideOpenShift(std::string_view name) {
  const bool isOnDisk =
      name == kEtcdConfigMaps || name == kEtcdSecrets || name == kConfigSecrets || name == kApiServers;
  return isOnDisk ? kNodeFiles : name;
}

std::string objectsOfKind(std::string_view kind) { return std::string(kKindPrefix) + std::string(kind); }

}  // namespace etcdlint::missing
