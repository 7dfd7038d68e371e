#include "model/backup/backup.h"
#include "model/backup/initial_cluster.h"
#include "model/backup/snapshot.h"
#include "model/capture_time.h"
#include "model/cluster.h"
#include "model/config/api_server.h"
#include "model/config/container.h"
#include "model/config/endpoint.h"
#include "model/config/instance.h"
#include "model/config/instance_search.h"
#include "model/config/settings.h"
#include "model/disk/data_directory.h"
#include "model/disk/manifest.h"
#include "model/disk/named_file.h"
#include "model/disk/node_files.h"
#include "model/disk/node_files_search.h"
#include "model/distribution_search.h"
#include "model/logs/alert.h"
#include "model/logs/cluster_id_vote.h"
#include "model/logs/event.h"
#include "model/logs/exit.h"
#include "model/logs/log.h"
#include "model/logs/log_search.h"
#include "model/membership/command_words.h"
#include "model/membership/condition.h"
#include "model/membership/health.h"
#include "model/membership/member.h"
#include "model/membership/member_search.h"
#include "model/membership/node.h"
#include "model/membership/node_search.h"
#include "model/membership/pod.h"
#include "model/membership/status.h"
#include "model/openshift/master.h"
#include "model/openshift/master_search.h"
#include "model/openshift/operator.h"
#include "model/openshift/revision.h"
#include "model/openshift/rollout.h"
#include "model/openshift/status.h"
#include "model/openshift/variables.h"
#include "model/pki/ca_bundle.h"
#include "model/pki/certificate.h"
#include "model/pki/certificate_search.h"
#include "model/pki/certificate_store.h"
#include "model/pki/signing_request.h"
#include "model/platform.h"
#include "model/upgrade/target.h"
#include "model/upgrade/versions.h"

namespace etcdlint {
namespace {

template <bool (*test)(const Cluster&)>
Value asValue(const Cluster& cluster) {
  return Value::boolean(test(cluster));
}

Value allEndpoints(const Cluster& cluster) {
  ListBuilder endpoints;
  endpoints.addGapOf(cluster.memo(findEndpointLists));
  for (const EndpointList* list : recordsIn<EndpointList>(cluster.memo(findEndpointLists)))
    endpoints.addAll(list->endpoints);
  return endpoints.build();
}

Value allLogs(const Cluster& cluster) {
  ListBuilder logs;
  logs.addAll(cluster.memo(findLogs));
  logs.addGapOf(cluster.memo(findMissingMemberLogs));
  return logs.build();
}

Value voters(const Cluster& cluster) {
  return filterRecords<Member>(cluster.memo(findMembers),
                               [](const Member& member) { return !member.isLearner().isTrue(); });
}

Value latestRevisions(const Cluster& cluster) {
  return filterRecords<Revision>(cluster.memo(findRevisions),
                                 [](const Revision& revision) { return revision.isLatest; });
}

// Rules and the model's own code get the same list, because both go through the memo.
Field listField(std::string_view name, std::string_view type, std::string_view doc, Cluster::Finder find) {
  return FieldsOf<Cluster>::field(name, type, doc,
                                  [find](const Cluster& cluster) { return cluster.memo(find); });
}

}  // namespace

const RecordType& Cluster::recordType() {
  using F = FieldsOf<Cluster>;
  static const RecordType type = {
      "Cluster",
      "The variable `cluster`: all the input, joined.",
      {
          F::field(
              "hasOperator", "bool",
              "OpenShift's etcd operator runs etcd here. False on kubeadm and on a hosted control plane.",
              hasOperator),
          F::field("distribution", "Distribution", "How etcd is installed and run here.",
                   [](const Cluster& c) { return c.memo(findDistribution); }),
          F::field("advice", "Advice", "Instructions that fit that distribution.",
                   [](const Cluster& c) { return c.add<Advice>().self(); }),
          F::field("version", "string", "The OpenShift version that the cluster runs or is moving to.",
                   openShiftVersion),
          listField("etcdVersions", "list<string>", "The distinct versions that the members run.",
                    etcdVersions),
          F::field(
              "topology", "string",
              "`HighlyAvailable`, `HighlyAvailableArbiter`, `DualReplica`, `SingleReplica` or `External`.",
              topology),
          F::field("ipFamily", "int", "4 or 6: the family of the first service network, which etcd uses.",
                   ipFamily),
          F::field("capturedAt", "timestamp?", "When the dump was taken; null for bare files.", capturedAt),
          F::field("isSingleNode", "bool", "One control-plane node is intended. False unless proven.",
                   asValue<isSingleNode>),
          F::field("installing", "bool", "The installation has not finished. False unless proven.",
                   asValue<isInstalling>),
          F::field("rollingOut", "bool",
                   "Some node is not yet at etcd's latest revision. False unless proven.",
                   asValue<isRollingOut>),
          F::field("scaling", "bool",
                   "A member or a control-plane node is joining or leaving. False unless proven.",
                   asValue<isScaling>),
          listField("nodes", "list<Node>", "The control-plane and arbiter nodes, by name.", findNodes),
          listField("members", "list<Member>", "etcd's own member list, by name.", findMembers),
          listField("voters", "list<Member>", "The members that are not learners.", voters),
          F::field("voterUrl", "string",
                   "The client URL of a voter that is not known to be down, quoted for a shell, or a "
                   "placeholder if there is none.",
                   voterUrlWord),
          listField(
              "noSpaceCommands", "list<string>",
              "The commands that free space and clear the NOSPACE alarm, in order, each between backticks.",
              noSpaceCommands),
          F::field("desiredVoters", "int", "How many voters the cluster was installed with.", desiredVoters),
          F::field("hasStackedEtcd", "bool", "etcd runs on the control-plane nodes themselves.",
                   hasStackedEtcd),
          F::field("bootstrapAddress", "string?",
                   "The installer's temporary member, while `etcd-endpoints` still names it.",
                   bootstrapAddress),
          F::field("quorum", "Quorum", "Whether enough voters are healthy.", findQuorum),
          listField("statuses", "list<Status>",
                    "The status that each member reported, for the members that answered.", findStatuses),
          F::field("operator", "Operator", "OpenShift's etcd operator.",
                   [](const Cluster& c) { return c.add<Operator>().self(); }),
          listField("logs", "list<Log>", "The logs that were searched. The list is always partial.", allLogs),
          F::field("clusterIdOutlier", "string?",
                   "If members log a cluster ID mismatch, the name of the one that is in the wrong cluster. "
                   "Null if the logs and statuses point at no member, or at several.",
                   clusterIdOutlier),
          listField("events", "list<Event>", "The etcd operator's events, the oldest first.", findEvents),
          listField("alerts", "list<Alert>", "The alerts that are firing.", findAlerts),
          listField("signingRequests", "list<SigningRequest>", "The CertificateSigningRequests.",
                    findSigningRequests),
          listField("alarms", "list<Alarm>", "etcd's active alarms.", findAlarms),
          listField("revisions", "list<Revision>", "Every retained revision, and the template for the next.",
                    findRevisions),
          listField(
              "latestRevisions", "list<Revision>",
              "What the nodes will run next: the latest revision, and the template that it was copied from.",
              latestRevisions),
          listField("instances", "list<Instance>", "What each node runs or is about to run.", findInstances),
          listField("restoreInstances", "list<Instance>",
                    "The restore pods, rendered for each node that they name. None of them runs.",
                    findRestoreInstances),
          listField("variableSets", "list<Variables>",
                    "The variables of the etcd pods, the revisions in use, and the restore scripts.",
                    findVariableSets),
          listField("restoreVariables", "list<Variables>",
                    "The variables that a restore would use: `etcd.env` and the restore pods.",
                    findRestoreVariables),
          F::field("endpointConfigMap", "EndpointList?",
                   "The `etcd-endpoints` ConfigMap; null where there is none, as on 4.4.",
                   [](const Cluster& c) { return c.memo(findEndpointConfigMap); }),
          listField("endpointLists", "list<EndpointList>", "Every list of etcd endpoints that clients use.",
                    findEndpointLists),
          listField("endpoints", "list<Endpoint>", "The entries of all those lists.", allEndpoints),
          listField("apiServers", "list<ApiServer>", "The API servers, once for each revision in use.",
                    findApiServers),
          listField("certificates", "list<Certificate>",
                    "The certificates of etcd, its clients and their signers, and any given as files.",
                    findCertificates),
          listField("bundles", "list<Bundle>", "The CA bundles that etcd's members trust.", findBundles),
          listField("certificateStores", "list<CertificateStore>",
                    "The Secrets from which nodes get their certificate files.", findCertificateStores),
          listField(
              "nodeFiles", "list<NodeFiles>",
              "The nodes' own files, for each node whose files are in the input. The list is always partial.",
              findNodeFiles),
          listField("snapshots", "list<Snapshot>", "Every snapshot in the input.", findSnapshots),
          listField("backups", "list<Backup>",
                    "One backup for each folder with a snapshot or a backup's archive.", findBackups),
          listField("restoringNodes", "list<string>",
                    "The names of the nodes that are known to run one of OpenShift's restore pods.",
                    restoringNodes),
          listField("foundings", "list<Founding>",
                    "For each node that restores or starts a cluster, the members that it expects.",
                    findInitialClusters),
          listField("masters", "list<Master>",
                    "OpenShift 3's masters. The list is complete once `masterCount` of them are given.",
                    findMasters),
          F::field("isMigrated", "bool",
                   "OpenShift 3's data is in etcd's v3 store: a master's `storage-backend` is `etcd3`, `oc "
                   "version` shows 3.7 or later, or a snapshot or a status shows v3 writes.",
                   isMigrated),
      }};
  return type;
}

const Schema& modelSchema() {
  static const Schema schema = {&Cluster::recordType(),
                                &DistributionRecord::recordType(),
                                &Advice::recordType(),
                                &Node::recordType(),
                                &Pod::recordType(),
                                &Member::recordType(),
                                &Status::recordType(),
                                &Quorum::recordType(),
                                &Alarm::recordType(),
                                &Operator::recordType(),
                                &Condition::recordType(),
                                &Rollout::recordType(),
                                &NodeRollout::recordType(),
                                &Revision::recordType(),
                                &Instance::recordType(),
                                &Option::recordType(),
                                &SettingUrl::recordType(),
                                &Container::recordType(),
                                &VariableRead::recordType(),
                                &Variables::recordType(),
                                &NodeVariables::recordType(),
                                &EndpointList::recordType(),
                                &Endpoint::recordType(),
                                &ApiServer::recordType(),
                                &Certificate::recordType(),
                                &CaBundle::recordType(),
                                &CertificateStore::recordType(),
                                &NodeFiles::recordType(),
                                &Manifest::recordType(),
                                &NamedFile::recordType(),
                                &DataDirectory::recordType(),
                                &Snapshot::recordType(),
                                &Backup::recordType(),
                                &InitialCluster::recordType(),
                                &Master::recordType(),
                                &Log::recordType(),
                                &LogSearch::recordType(),
                                &Exit::recordType(),
                                &Event::recordType(),
                                &Alert::recordType(),
                                &SigningRequest::recordType(),
                                &Target::recordType()};
  return schema;
}

}  // namespace etcdlint
