#pragma once

#include <string>
#include <string_view>

// The stable ids of the kinds of evidence that can be missing. An unknown value carries them, and
// data/evidence/kinds.yaml gives each its name. The readers declare a few ids themselves, because their layer
// is below this one. Any thread may use them.
namespace etcdlint::missing {

inline constexpr std::string_view kNodes = "nodes";
inline constexpr std::string_view kNetwork = "network";
inline constexpr std::string_view kClusterVersion = "cluster-version";
inline constexpr std::string_view kInfrastructure = "infrastructure";
inline constexpr std::string_view kOperatorStatus = "operator-status";
inline constexpr std::string_view kEtcdPods = "etcd-pods";
inline constexpr std::string_view kEtcdConfigMaps = "etcd-config-maps";
inline constexpr std::string_view kEtcdSecrets = "etcd-secrets";
inline constexpr std::string_view kConfigSecrets = "config-secrets";
inline constexpr std::string_view kApiServers = "api-servers";
inline constexpr std::string_view kMemberList = "member-list";
inline constexpr std::string_view kEndpointStatus = "endpoint-status";
inline constexpr std::string_view kEndpointHealth = "endpoint-health";
inline constexpr std::string_view kAlarmList = "alarm-list";
inline constexpr std::string_view kPrivateKeys = "private-keys";
inline constexpr std::string_view kCertificates = "certificates";
inline constexpr std::string_view kSecretValues = "secret-values";
inline constexpr std::string_view kRealAddresses = "real-addresses";
inline constexpr std::string_view kConfigFile = "config-file";
inline constexpr std::string_view kContainerLogs = "container-logs";
inline constexpr std::string_view kNodeOfFile = "node-of-file";
inline constexpr std::string_view kStatusJson = "status-json";
inline constexpr std::string_view kEtcdVersion = "etcd-version";
inline constexpr std::string_view kImageVersion = "image-version";
inline constexpr std::string_view kFlagTable = "flag-table";
inline constexpr std::string_view kOtherSettings = "other-settings";
inline constexpr std::string_view kWholeCertificates = "whole-certificates";
inline constexpr std::string_view kClusterOperator = "cluster-operator";
inline constexpr std::string_view kEvents = "events";
inline constexpr std::string_view kGuardBudget = "guard-budget";
inline constexpr std::string_view kMasterPool = "master-pool";
inline constexpr std::string_view kSigningRequests = "signing-requests";
inline constexpr std::string_view kInstallConfig = "install-config";
inline constexpr std::string_view kAlerts = "alerts";
inline constexpr std::string_view kNodeFiles = "node-files";
inline constexpr std::string_view kStaticPods = "static-pods";
inline constexpr std::string_view kDataDirectory = "data-directory";
inline constexpr std::string_view kPermission = "permission";
inline constexpr std::string_view kObservedAddress = "observed-address";
inline constexpr std::string_view kBackup = "backup";
inline constexpr std::string_view kBackupFolder = "backup-folder";
inline constexpr std::string_view kBackupTime = "backup-time";
inline constexpr std::string_view kMasterConfigs = "master-configs";
inline constexpr std::string_view kOpenShift3Version = "openshift3-version";
inline constexpr std::string_view kMasterStarts = "master-starts";
inline constexpr std::string_view kStartInUtc = "start-in-utc";
inline constexpr std::string_view kConfigTime = "config-time";
inline constexpr std::string_view kDistribution = "distribution";
inline constexpr std::string_view kValidInput = "valid-input";
inline constexpr std::string_view kEverything = "everything";

// Returns the id for the Kubernetes objects of a kind that a rule asks for with `objects()`.
inline std::string objectsOfKind(std::string_view kind) { return "objects/" + std::string(kind); }

// Returns the id for the etcd log of one member that is known to run.
inline std::string logOfMember(std::string_view owner) { return "member-log/" + std::string(owner); }

}  // namespace etcdlint::missing
