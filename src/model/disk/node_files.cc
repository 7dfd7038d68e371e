#include "model/disk/node_files.h"

#include <re2/re2.h>

#include <algorithm>

#include "base/strings.h"
#include "distribution/collection.h"
#include "distribution/missing.h"
#include "evidence/overlay.h"
#include "model/cluster.h"
#include "model/config/instance.h"
#include "model/disk/api_servers.h"
#include "model/disk/data_directory.h"
#include "model/disk/manifest.h"
#include "model/disk/named_file.h"
#include "model/distribution_search.h"
#include "model/hosts.h"
#include "model/membership/node.h"
#include "model/openshift/master.h"
#include "read/document/documents.h"
#include "read/document/objects.h"
#include "read/settings/file_kinds.h"
#include "source/path.h"

namespace etcdlint {
namespace {

// Returns whether a copy of this folder can be assumed to be complete. People often copy only a part of /etc
// or /etc/kubernetes, but they copy a deeper folder whole.
bool isCopiedWhole(std::string_view folder) {
  return std::ranges::count(folder, '/') >= 3 || folder == "/etc/etcd";
}

bool isKeyName(std::string_view name) { return name.ends_with(".key") || name.ends_with("key.pem"); }

Value hasStagedSnapshot(const NodeFiles& files) {
  const FileInfo file = files.find(places::kStagedSnapshot);
  const bool isProven = file.state == FileInfo::State::Absent &&
                        (files.tree->extent == NodeTree::Extent::Machine ||
                         files.find(std::string(parentOf(places::kStagedSnapshot))).exists());
  return file.exists() || isProven ? Value::boolean(file.exists()) : Value::unknown(missing::kDataDirectory);
}

}  // namespace

Value unseenFile(const FileInfo& info) {
  return Value::unknown(info.state == FileInfo::State::Denied ? missing::kPermission : missing::kNodeFiles);
}

FileInfo NodeFiles::find(const std::string& hostPath) const {
  const auto path = tree->pathOf(hostPath);
  return path ? cluster.files().find(*path) : FileInfo();
}

std::vector<std::string> NodeFiles::namesIn(const std::string& hostPath) const {
  const auto path = tree->pathOf(hostPath);
  return path ? cluster.overlay().namesIn(*path) : std::vector<std::string>();
}

TextPtr NodeFiles::read(const std::string& hostPath) const {
  const auto path = tree->pathOf(hostPath);
  return path ? cluster.overlay().textAt(*path) : nullptr;
}

bool NodeFiles::hasKeysNear(const std::string& hostPath) const {
  if (tree->extent == NodeTree::Extent::Machine) return true;
  std::string folder = normalPath(hostPath);
  for (int level = 0; level < 2 && isCopiedWhole(folder = parentOf(folder)); ++level) {
    for (const std::string& name : namesIn(folder)) {
      const TextPtr text = isKeyName(name) ? read(folder + "/" + name) : nullptr;
      if (text && holdsPrivateKey(text->bytes())) return true;
    }
  }
  return false;
}

Value NodeFiles::lacks(const std::string& hostPath) const {
  const FileInfo info = find(hostPath);
  if (info.exists()) return Value::boolean(false);
  if (info.state != FileInfo::State::Absent || tree->extent == NodeTree::Extent::SosReport)
    return unseenFile(info);
  if (hasKeysNear(hostPath)) return Value::boolean(true);
  if (isKeyName(hostPath)) return Value::unknown(missing::kPrivateKeys);
  const std::string folder(parentOf(normalPath(hostPath)));
  const bool hasSimilarFile =
      isCopiedWhole(folder) && std::ranges::any_of(namesIn(folder), [&hostPath](const std::string& name) {
        return name.size() > 4 && hostPath.ends_with(name.substr(name.size() - 4));
      });
  return hasSimilarFile ? Value::boolean(true) : unseenFile(info);
}

bool NodeFiles::hasOperator() const { return distributionOn(*this).hasOperator; }

TextPtr NodeFiles::keptManifest() const {
  constexpr std::string_view kPrefix = "etcd-pod-";
  int64_t newest = 0;
  for (const std::string& name : namesIn(places::kRevisions)) {
    if (name.starts_with(kPrefix))
      newest = std::max(newest, parseInt(name.substr(kPrefix.size())).value_or(0));
  }
  return newest == 0 ? nullptr
                     : read(std::string(places::kRevisions) + "/etcd-pod-" + std::to_string(newest) +
                            "/etcd-pod.yaml");
}

int NodeFiles::countValidManifests(const std::string& defined) const {
  if (!manifestCounts_) {
    std::map<std::string, int> counts;
    for (const Manifest* manifest : recordsIn<Manifest>(manifests)) {
      if (manifest->isValid()) ++counts[manifest->defines().str()];
    }
    manifestCounts_ = std::move(counts);
  }
  const auto found = manifestCounts_->find(defined);
  return found != manifestCounts_->end() ? found->second : 0;
}

Value NodeFiles::expectsEtcdPod() const {
  for (const Manifest* manifest : recordsIn<Manifest>(manifests)) {
    if (manifest->component == "etcd") return Value::boolean(true).at(manifest->label().span());
  }
  if (!instances.empty()) return Value::boolean(false);
  if (const TextPtr kept = keptManifest()) return Value::boolean(true).at(spanOf(kept, 0, 1));
  // With external etcd, the node has no peer certificate and the API server does not connect to loopback.
  const Value urls = localEtcdUrls(*this);
  const bool isStacked = !urls.items().empty() && find("/etc/kubernetes/pki/etcd/peer.crt").exists();
  return Value::boolean(isStacked || hasOperator()).at(isStacked ? urls.items().front().span() : Span());
}

const Value& NodeFiles::data() const {
  return data_.get([this] { return addDataDirectory(*this); });
}

const Value& NodeFiles::apiServers() const {
  return apiServers_.get([this] { return findApiServersOn(*this); });
}

const Value& NodeFiles::kubeApiServerFlags() const {
  return kubeApiServerFlags_.get([this] { return readKubeApiServerFlags(*this); });
}

const Value& NodeFiles::masterConfig() const {
  return masterConfig_.get([this] {
    const TextPtr text = read(places::kMasterConfig);
    if (!text) return Value();
    Problems& problems = cluster.problems();
    const size_t problemsBefore = problems.size();
    Value document = readEmbedded(text, problems);
    if (isMasterConfig(document)) return document;
    if (problems.size() == problemsBefore) problems.push_back({text->name(), 1, 1, "holds no MasterConfig"});
    return Value();
  });
}

const RecordType& NodeFiles::recordType() {
  using F = FieldsOf<NodeFiles>;
  static const RecordType type = {
      "NodeFiles",
      "One node's own files: its file system, a sosreport, or a partial copy of either.",
      {
          F::field("nodeName", "string",
                   "The name that the user gave the node. Otherwise the name in its files, or else their "
                   "folder's name.",
                   &NodeFiles::nodeName),
          F::field("node", "Node?", "The node with that name, if it runs etcd.",
                   [](const NodeFiles& f) { return nodeNamed(f.cluster, f.nodeName.str()); }),
          F::field("manifests", "list<Manifest>", "The files that its kubelet would load as static pods.",
                   &NodeFiles::manifests),
          F::field("expectsEtcdPod", "bool",
                   "Its etcd is, or was set up as, a static pod. False unless proven.",
                   &NodeFiles::expectsEtcdPod),
          F::field("instance", "Instance?", "The etcd that these files would start.",
                   [](const NodeFiles& f) { return Value::record(f.instance()); }),
          F::field("namedFiles", "list<NamedFile>",
                   "The files and folders that etcd and the API server are configured to use.",
                   findNamedFiles),
          F::field("data", "DataDirectory", "etcd's data directory.", &NodeFiles::data),
          F::field("hasStagedSnapshot", "bool",
                   "The node has `/var/lib/etcd-backup/snapshot.db`, which OpenShift's restore pod reads.",
                   hasStagedSnapshot),
      }};
  return type;
}

}  // namespace etcdlint
