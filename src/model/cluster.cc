#include "model/cluster.h"

#include "model/api_server.h"
#include "model/backup/snapshot.h"
#include "model/bundle.h"
#include "model/certificate_search.h"
#include "model/disk/master_search.h"
#include "model/disk/node_files_search.h"
#include "model/endpoint.h"
#include "model/evidence.h"
#include "model/instance_search.h"
#include "model/log.h"
#include "model/member_search.h"
#include "model/node_search.h"
#include "model/notices.h"
#include "model/revision.h"
#include "model/status.h"

namespace etcdlint {

const Value& Cluster::objects(const Collection& collection) const {
  return evidence_.objects.list(collection);
}

Value Cluster::object(const Collection& collection, std::string_view name) const {
  return evidence_.objects.find(collection, name);
}

const Value& Cluster::nodes() const {
  return nodes_.get([this] { return findNodes(*this); });
}

const Value& Cluster::members() const {
  return members_.get([this] { return findMembers(*this); });
}

const Value& Cluster::statuses() const {
  return statuses_.get([this] { return findStatuses(*this); });
}

const Value& Cluster::probes() const {
  return probes_.get([this] { return findProbes(*this); });
}

const Value& Cluster::logs() const {
  return logs_.get([this] { return findLogs(*this); });
}

const Value& Cluster::events() const {
  return events_.get([this] { return findEvents(*this); });
}

const Value& Cluster::revisions() const {
  return revisions_.get([this] { return findRevisions(*this); });
}

const Value& Cluster::etcdPods() const {
  return etcdPods_.get([this] { return findEtcdPods(*this); });
}

const Value& Cluster::podInstances() const {
  return podInstances_.get([this] { return findPodInstances(*this); });
}

const Value& Cluster::instances() const {
  return instances_.get([this] { return findInstances(*this); });
}

const Value& Cluster::restoreTemplates() const {
  return restoreTemplates_.get([this] { return findRestoreTemplates(*this); });
}

const Value& Cluster::restoreVariables() const {
  return restoreVariables_.get([this] { return findRestoreVariables(*this); });
}

const Value& Cluster::endpointConfigMap() const {
  return endpointConfigMap_.get([this] { return findEndpointConfigMap(*this); });
}

const Value& Cluster::endpointLists() const {
  return endpointLists_.get([this] { return findEndpointLists(*this); });
}

const Value& Cluster::apiServers() const {
  return apiServers_.get([this] { return findApiServers(*this); });
}

const Value& Cluster::etcdCertificates() const {
  return etcdCertificates_.get([this] { return findEtcdCertificates(*this); });
}

const Value& Cluster::certificates() const {
  return certificates_.get([this] { return findCertificates(*this); });
}

const Value& Cluster::bundles() const {
  return bundles_.get([this] { return findBundles(*this); });
}

const Value& Cluster::nodeFiles() const {
  return nodeFiles_.get([this] { return findNodeFiles(*this); });
}

const Value& Cluster::snapshots() const {
  return snapshots_.get([this] { return findSnapshots(*this); });
}

const Value& Cluster::masters() const {
  return masters_.get([this] { return findMasters(*this); });
}

}  // namespace etcdlint
