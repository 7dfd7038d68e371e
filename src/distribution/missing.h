#pragma once

#include <string>
#include <string_view>
#include "read/document/objects.h"

// The names of evidence that can be missing. They appear in reports, so they read as "needs ...".
namespace etcdlint::missing {

inline constexpr std::string_view kNodes = kNodeObjects;
inline constexpr std::string_view kNetwork = "the cluster's Network object";
inline constexpr std::string_view kClusterVersion = "the ClusterVersion";
inline constexpr std::string_view kInfrastructure = "the Infrastructure object";
inline constexpr std::string_view kOperatorStatus = "the etcd operator's status";
inline constexpr std::string_view kEtcdPods = "the etcd pods";
inline constexpr std::string_view kEtcdConfigMaps = "the ConfigMaps of openshift-etcd";
inline constexpr std::string_view kEtcdSecrets = "the Secrets of openshift-etcd";
inline constexpr std::string_view kConfigSecrets = "the Secrets of openshift-config";
inline constexpr std::string_view kApiServers = "the API servers' configuration";
inline constexpr std::string_view kMemberList = "the etcd member list";
inline constexpr std::string_view kEndpointStatus = "etcd's endpoint status";
inline constexpr std::string_view kEndpointHealth = "etcd's endpoint health";
inline constexpr std::string_view kAlarmList = "etcd's alarm list";
inline constexpr std::string_view kPrivateKeys = "private keys";
inline constexpr std::string_view kCertificates = "certificates that are not redacted";
inline constexpr std::string_view kSecretValues = "Secret values, which rules never see";
inline constexpr std::string_view kRealAddresses = "addresses that are not masked";
inline constexpr std::string_view kConfigFile = "etcd's configuration file";
inline constexpr std::string_view kContainerLogs = "container logs";
inline constexpr std::string_view kNodeOfFile = "the node that a file came from (give it as NODE=PATH)";
inline constexpr std::string_view kStatusJson = "etcd's endpoint status as JSON, from 3.4 on";
inline constexpr std::string_view kEtcdVersion = "etcd's version";
inline constexpr std::string_view kImageVersion = "a version in the new etcd image's tag";
inline constexpr std::string_view kFlagTable = "a table of flags for this etcd version (3.3 to 3.7 have one)";
inline constexpr std::string_view kOtherSettings = "the rest of etcd's flags and variables";
inline constexpr std::string_view kWholeCertificates = "certificates as PEM, not as text";
inline constexpr std::string_view kClusterOperator = "the ClusterOperator etcd";
inline constexpr std::string_view kEvents = "the etcd operator's events";
inline constexpr std::string_view kGuardBudget = "the disruption budget of etcd's guards";
inline constexpr std::string_view kMasterPool = "the master MachineConfigPool";
inline constexpr std::string_view kSigningRequests = "the CertificateSigningRequests";
inline constexpr std::string_view kInstallConfig = "the intended size of the control plane";
inline constexpr std::string_view kAlerts = "Prometheus' alerts";
inline constexpr std::string_view kNodeFiles = "the nodes' own files";
inline constexpr std::string_view kStaticPods = "the nodes' static-pod folders";
inline constexpr std::string_view kDataDirectory = "etcd's data directory";
inline constexpr std::string_view kPermission = "permission to read a node's files";
inline constexpr std::string_view kObservedAddress =
    "the node's address from another source than etcd's settings";
inline constexpr std::string_view kBackup = "a backup";
inline constexpr std::string_view kBackupFolder = "the whole folder of a backup";
inline constexpr std::string_view kBackupTime = "a date in the snapshot's name";
inline constexpr std::string_view kMasterConfigs = "every master-config.yaml, if this is OpenShift 3";
inline constexpr std::string_view kOpenShift3Version = "the version of OpenShift 3";
inline constexpr std::string_view kMasterStarts = "the start times of the masters' services";
inline constexpr std::string_view kStartInUtc = "those start times in an unambiguous time zone";
inline constexpr std::string_view kConfigTime =
    "the time of master-config.yaml's last change, which a copy can lose";

// A command or a step that gets the evidence; empty if there is none to give.
std::string howToCollect(std::string_view name, bool mayBeOpenShift);

// What stands in for a piece of OpenShift's evidence on a cluster of another kind.
std::string_view outsideOpenShift(std::string_view name);

// The name for a kind of object that a rule asks for by itself.
std::string objectsOfKind(std::string_view kind);

}  // namespace etcdlint::missing
