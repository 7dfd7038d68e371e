#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "evidence/node_tree.h"
#include "model/model_record.h"
#include "source/file_index.h"

// One node's own files: its file system, a sosreport, or a partial copy of either. A file that is absent from
// a copy may still exist on the node. The records belong to their Cluster's thread.

namespace etcdlint {

struct Instance;

// The content of one node tree. Paths are those on the node, and cannot lead out of the tree.
struct NodeFiles : ModelRecord<NodeFiles> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override { return nodeName; }

  FileInfo find(const std::string& hostPath) const;
  std::vector<std::string> namesIn(const std::string& hostPath) const;
  // Returns the file's text, or null if it is absent. An unreadable file gives null and records a problem.
  TextPtr read(const std::string& hostPath) const;
  // Returns whether the node lacks the file. The result is unknown if a copy may have left it out.
  Value lacks(const std::string& hostPath) const;
  // Returns whether the folders around this path have private keys, which shows that they were not scrubbed.
  bool hasKeysNear(const std::string& hostPath) const;

  // Returns the first instance, or null if there is none.
  const Instance* instance() const { return instances.empty() ? nullptr : instances.front(); }
  bool hasOperator() const;
  // Returns whether etcd should be a static pod here, even if its manifest is gone. The result points at its
  // evidence.
  Value expectsEtcdPod() const;
  const Value& data() const;
  const Value& apiServers() const;
  const Value& kubeApiServerFlags() const;
  // Returns OpenShift 3's master configuration, or null. An invalid file gives null and records a problem.
  const Value& masterConfig() const;
  // Returns the manifest of the newest etcd revision on the node, or null if there is none.
  TextPtr keptManifest() const;
  // Returns how many valid manifests have this result of Manifest::defines.
  int countValidManifests(const std::string& defined) const;

  const NodeTree* tree = nullptr;
  Value nodeName;
  bool isNameGuessed = false;  // The name comes only from the folder's name.
  Value manifests;
  std::vector<Instance*> instances;  // The one whose manifest has the usual name is first.

 private:
  LazyValue data_, apiServers_, kubeApiServerFlags_, masterConfig_;
  mutable std::optional<std::map<std::string, int>> manifestCounts_;
};

// Returns the unknown value for a file that was not read: it names the permission or the node's files.
Value unseenFile(const FileInfo& info);

}  // namespace etcdlint
