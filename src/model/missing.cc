#include "model/missing.h"

#include <map>

#include "value/strings.h"

namespace etcdlint::missing {
namespace {

constexpr std::string_view kKindPrefix = "objects of kind ";

std::string etcdctl(std::string_view command, std::string_view file) {
  return "oc exec -n openshift-etcd etcd-NODE -c etcdctl -- etcdctl " + std::string(command) + " -w json > " +
         std::string(file) + ".json";
}

}  // namespace

std::string howToCollect(std::string_view name) {
  static const std::map<std::string_view, std::string> steps = {
      {kNodes, "oc get nodes -o yaml > nodes.yaml"},
      {kNetwork, "oc get network.config cluster -o yaml > network.yaml"},
      {kClusterVersion, "oc get clusterversion -o yaml > version.yaml"},
      {kInfrastructure, "oc get infrastructure cluster -o yaml > infrastructure.yaml"},
      {kOperatorStatus, "oc get etcd cluster -o yaml > etcd.yaml"},
      {kEtcdPods, "oc adm inspect ns/openshift-etcd"},
      {kEtcdConfigMaps, "oc adm inspect ns/openshift-etcd"},
      {kEtcdSecrets, "oc adm inspect ns/openshift-etcd"},
      {kContainerLogs, "oc adm inspect ns/openshift-etcd"},
      {kConfigSecrets, "oc adm inspect ns/openshift-config"},
      {kApiServers, "oc adm inspect clusteroperator/kube-apiserver"},
      {kMemberList, etcdctl("member list", "member_list")},
      {kEndpointStatus, etcdctl("endpoint status --cluster", "endpoint_status")},
      {kEndpointHealth, etcdctl("endpoint health --cluster", "endpoint_health")},
      {kAlarmList, etcdctl("alarm list", "alarm_list")},
      {kPrivateKeys, "no dump holds them; run: oc get secrets -n openshift-etcd -o yaml | etcdlint -"},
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

std::string objectsOfKind(std::string_view kind) { return std::string(kKindPrefix) + std::string(kind); }

}  // namespace etcdlint::missing
