#include "model/api_server.h"
#include "model/backup/backup.h"
#include "model/backup/founding.h"
#include "model/backup/snapshot.h"
#include "model/bundle.h"
#include "model/certificate.h"
#include "model/certificate_store.h"
#include "model/cluster.h"
#include "model/command_words.h"
#include "model/condition.h"
#include "model/container.h"
#include "model/disk/data_directory.h"
#include "model/disk/manifest.h"
#include "model/disk/master.h"
#include "model/disk/named_file.h"
#include "model/disk/node_files.h"
#include "model/endpoint.h"
#include "model/health.h"
#include "model/instance.h"
#include "model/instance_search.h"
#include "model/log.h"
#include "model/log_search.h"
#include "model/member.h"
#include "model/node.h"
#include "model/notices.h"
#include "model/operator.h"
#include "model/pod.h"
#include "model/revision.h"
#include "model/rollout.h"
#include "model/settings.h"
#include "model/state.h"
#include "model/status.h"
#include "model/target.h"
#include "model/variables.h"
#include "model/versions.h"

namespace etcdlint {
namespace {

template <bool (*test)(const Cluster&)>
Value asValue(const Cluster& cluster) {
  return Value::boolean(test(cluster));
}

Value allEndpoints(const Cluster& cluster) {
  ListBuilder endpoints;
  endpoints.addGapOf(cluster.endpointLists());
  for (const EndpointList* list : recordsIn<EndpointList>(cluster.endpointLists()))
    endpoints.addAll(list->endpoints);
  return endpoints.build();
}

Value voters(const Cluster& cluster) {
  return filterRecords<Member>(cluster.members(),
                               [](const Member& member) { return !member.isLearner().isTrue(); });
}

Value latestRevisions(const Cluster& cluster) {
  return filterRecords<Revision>(cluster.revisions(),
                                 [](const Revision& revision) { return revision.isLatest; });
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
          F::field("version", "string", "The OpenShift version that the cluster runs or is moving to.",
                   openShiftVersion),
          F::field("etcdVersions", "list<string>", "The distinct versions that the members run.",
                   etcdVersions),
          F::field(
              "topology", "string",
              "`HighlyAvailable`, `HighlyAvailableArbiter`, `DualReplica`, `SingleReplica` or `External`.",
              topology),
          F::field("ipFamily", "int", "4 or 6: the family of the first service network, which etcd uses.",
                   ipFamily),
          F::field("capturedAt", "timestamp?", "When the dump was taken; null for bare files.", capturedAt),
          F::field("isSingleNode", "bool", "One control-plane node is intended. False unless shown.",
                   asValue<isSingleNode>),
          F::field("installing", "bool", "The installation has not finished. False unless shown.",
                   asValue<isInstalling>),
          F::field("rollingOut", "bool",
                   "Some node is not yet at etcd's latest revision. False unless shown.",
                   asValue<isRollingOut>),
          F::field("scaling", "bool",
                   "A member or a control-plane node is joining or leaving. False unless shown.",
                   asValue<isScaling>),
          F::field("nodes", "list<Node>", "The control-plane and arbiter nodes, by name.", &Cluster::nodes),
          F::field("members", "list<Member>", "etcd's own member list, by name.", &Cluster::members),
          F::field("voters", "list<Member>", "The members that are not learners.", voters),
          F::field("voterUrl", "string",
                   "The client URL of a voter that is not shown to be down, as a word for a command; else a "
                   "placeholder.",
                   voterUrlWord),
          F::field(
              "noSpaceCommands", "list<string>",
              "The commands that free space and lift the NOSPACE alarm, in order, each between backticks.",
              noSpaceCommands),
          F::field("desiredVoters", "int", "How many voters the cluster was installed with.", desiredVoters),
          F::field("hasStackedEtcd", "bool", "etcd runs on the control-plane nodes themselves.",
                   hasStackedEtcd),
          F::field("bootstrapAddress", "string?",
                   "The installer's temporary member, while `etcd-endpoints` still names it.",
                   bootstrapAddress),
          F::field("quorum", "Quorum", "Whether enough voters are healthy.", findQuorum),
          F::field("statuses", "list<Status>", "What the members that answered say of themselves.",
                   &Cluster::statuses),
          F::field("operator", "Operator", "OpenShift's etcd operator.",
                   [](const Cluster& c) { return c.add<Operator>().self(); }),
          F::field("logs", "list<Log>", "The logs that were searched. Always partial.", &Cluster::logs),
          F::field("events", "list<Event>", "The etcd operator's events, the oldest first.",
                   &Cluster::events),
          F::field("alerts", "list<Alert>", "The alerts that are firing.", findAlerts),
          F::field("signingRequests", "list<SigningRequest>", "The CertificateSigningRequests.",
                   findSigningRequests),
          F::field("alarms", "list<Alarm>", "etcd's active alarms.", findAlarms),
          F::field("revisions", "list<Revision>", "Every retained revision, and the template for the next.",
                   &Cluster::revisions),
          F::field("latestRevisions", "list<Revision>",
                   "What nodes get next: the latest revision, and the template that it was copied from.",
                   latestRevisions),
          F::field("instances", "list<Instance>", "What each node runs or is about to run.",
                   &Cluster::instances),
          F::field("restoreInstances", "list<Instance>",
                   "The restore pods, rendered for each node that they name. None of them runs.",
                   findRestoreInstances),
          F::field("variableSets", "list<Variables>",
                   "The variables of the etcd pods, the revisions in use, and the restore scripts.",
                   findVariableSets),
          F::field("restoreVariables", "list<Variables>",
                   "The variables that a restore would use: `etcd.env` and the restore pods.",
                   &Cluster::restoreVariables),
          F::field("endpointConfigMap", "EndpointList?",
                   "The `etcd-endpoints` ConfigMap; null where there is none, as on 4.4.",
                   &Cluster::endpointConfigMap),
          F::field("endpointLists", "list<EndpointList>", "Every list in use that sends clients to etcd.",
                   &Cluster::endpointLists),
          F::field("endpoints", "list<Endpoint>", "The entries of all those lists.", allEndpoints),
          F::field("apiServers", "list<ApiServer>", "The API servers, once for each revision in use.",
                   &Cluster::apiServers),
          F::field("certificates", "list<Certificate>",
                   "The certificates of etcd, its clients and their signers, and any given as files.",
                   &Cluster::certificates),
          F::field("bundles", "list<Bundle>", "The CA bundles that etcd's members trust.", &Cluster::bundles),
          F::field("certificateStores", "list<CertificateStore>",
                   "The Secrets from which nodes get their certificate files.", findCertificateStores),
          F::field("nodeFiles", "list<NodeFiles>",
                   "The nodes' own files, for each node that has some. Always partial.", &Cluster::nodeFiles),
          F::field("snapshots", "list<Snapshot>", "Every snapshot in the input.", &Cluster::snapshots),
          F::field("backups", "list<Backup>", "One for each folder with a snapshot or a backup's archive.",
                   findBackups),
          F::field("restoringNodes", "list<string>",
                   "The names of the nodes that are shown to run one of OpenShift's restore pods.",
                   restoringNodes),
          F::field("foundings", "list<Founding>",
                   "What each node that restores or starts a cluster takes its members to be.",
                   findFoundings),
          F::field("masters", "list<Master>",
                   "OpenShift 3's masters. Complete once `masterCount` of them are given.",
                   &Cluster::masters),
          F::field("isMigrated", "bool",
                   "OpenShift 3's data is in etcd's v3 store: a master says `etcd3`, `oc version` shows 3.7 "
                   "or later, or a snapshot or a status shows v3 writes.",
                   isMigrated),
      }};
  return type;
}

const Schema& modelSchema() {
  static const Schema schema = {&Cluster::recordType(),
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
                                &Bundle::recordType(),
                                &CertificateStore::recordType(),
                                &NodeFiles::recordType(),
                                &Manifest::recordType(),
                                &NamedFile::recordType(),
                                &DataDirectory::recordType(),
                                &Snapshot::recordType(),
                                &Backup::recordType(),
                                &Founding::recordType(),
                                &Master::recordType(),
                                &Log::recordType(),
                                &LogSearch::recordType(),
                                &Event::recordType(),
                                &Alert::recordType(),
                                &SigningRequest::recordType(),
                                &Target::recordType()};
  return schema;
}

}  // namespace etcdlint
