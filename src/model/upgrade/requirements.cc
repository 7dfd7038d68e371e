#include "model/upgrade/requirements.h"

#include <algorithm>

#include "distribution/evidence_kinds.h"
#include "distribution/missing.h"
#include "evidence/overlay.h"
#include "model/capture_time.h"
#include "model/cluster.h"
#include "model/config/instance.h"
#include "model/membership/health.h"
#include "model/membership/member.h"
#include "model/membership/member_search.h"
#include "model/membership/node.h"
#include "model/membership/node_search.h"
#include "model/openshift/status.h"
#include "model/pki/certificate.h"
#include "model/platform.h"
#include "model/upgrade/target.h"
#include "model/upgrade/versions.h"

namespace etcdlint {
namespace {

Value wholeSettingsOf(const Instance& instance) {
  if (instance.source == Instance::Source::Log || instance.source == Instance::Source::Variables)
    return Value::unknown(missing::kEtcdPods);
  // With two-node fencing, Pacemaker holds the settings, so only the pod is required.
  return topology(instance.cluster).str() == "DualReplica" ? instance.pod() : instance.givenSettings();
}

void needNode(const Node& node, Requirements& requirements) {
  const std::string& name = node.name.str();
  requirements.need(node.address(), name + "'s address");
  // Only the Node shows whether it is ready, cordoned or being updated.
  if (hasOperator(node.cluster).isTrue()) requirements.need(node.object, name);
  requirements.need(through<Instance>(node.instance(), wholeSettingsOf), name + "'s etcd settings");
  for (const char* role : {"peer", "serving"}) {
    for (const auto field : {&Certificate::notAfter, &Certificate::hosts})
      requirements.need(through<Certificate>(node.certificate(role), field), name + "'s certificates");
  }
}

}  // namespace

void Requirements::need(const Value& value, const std::string& purpose) {
  Missing ids = value.missing();
  std::ranges::sort(ids, {}, nameOfEvidence);
  for (const std::string& id : ids) {
    auto found = std::ranges::find(unmet_, id, &Unmet::missing);
    if (found == unmet_.end()) found = unmet_.insert(found, {id, {}});
    if (!purpose.empty() && std::ranges::count(found->purposes, purpose) == 0)
      found->purposes.push_back(purpose);
  }
}

Requirements requirementsOfUpgrade(const Cluster& cluster, std::string_view version, bool hasEtcdTarget) {
  Requirements requirements;
  requirements.need(cluster.memo(findMembers));
  for (const Member* member : recordsIn<Member>(cluster.memo(findMembers))) {
    if (member->isLearner().isTrue() || !member->isListed()) continue;
    const std::string name = member->owner().str();
    requirements.need(healthOf(*member).isHealthy, name + "'s health");
    // With stacked etcd, a member that has no node is a finding, not missing evidence.
    if (!hasStackedEtcd(cluster).isTrue() || member->node().isUnknown())
      requirements.need(member->node().isPresent() ? Value() : Value::unknown(missing::kNodeFiles),
                        name + "'s machine");
  }
  if (cluster.memo(findNodes).items().empty() || hasOperator(cluster).isTrue())
    requirements.need(cluster.memo(findNodes));
  for (const Node* node : recordsIn<Node>(cluster.memo(findNodes))) {
    if (hasStackedEtcd(cluster).isTrue() || !node->member().isNull()) needNode(*node, requirements);
  }
  if (hasOperator(cluster).isTrue()) requirements.need(operatorStatus(cluster));
  if (!version.empty()) requirements.need(runningVersionLike(cluster, version), "the version that runs");
  if (hasEtcdTarget) requirements.need(etcdVersions(cluster), "the etcd version that runs");
  return requirements;
}

std::optional<Time> evidenceTimeOf(const Cluster& cluster) {
  std::optional<Time> time =
      cluster.evidence().oldestTimestamp ? cluster.evidence().oldestTimestamp : newestHeartbeat(cluster);
  // A file may be newer than its content, but never older.
  for (const EtcdctlCommand command :
       {EtcdctlCommand::MemberList, EtcdctlCommand::EndpointStatus, EtcdctlCommand::EndpointHealth}) {
    const Values& outputs = cluster.overlay().etcdctl(command);
    const Span span = outputs.empty() ? Span() : Text::locate(outputs.back().span()).span;
    const std::string path = span ? cluster.files().pathOfFile(span.text->name()) : "";
    if (path.empty() || (cluster.evidence().timestamp && placeOf(path).type == Place::Type::Etcdctl))
      continue;
    const auto modified = cluster.files().find(path).modified;
    if (modified && (!time || *modified < time->seconds)) time = Time{*modified, 0};
  }
  return time;
}

}  // namespace etcdlint
