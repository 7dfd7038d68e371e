#pragma once

#include <string>
#include <vector>

#include "evidence/node_tree.h"
#include "model/model_record.h"
#include "source/file_index.h"

namespace etcdlint {

struct Instance;

// What one node tree holds. Paths here are the node's own, and never lead out of the tree.
struct NodeFiles : ModelRecord<NodeFiles> {
  using ModelRecord::ModelRecord;
  static const RecordType& recordType();
  Value label() const override { return nodeName; }

  FileInfo find(const std::string& hostPath) const;
  std::vector<std::string> namesIn(const std::string& hostPath) const;
  // Null if the file is not there. One that cannot be read is also a problem.
  TextPtr read(const std::string& hostPath) const;
  // Whether the node lacks the file; unknown where it may only have been left out of a copy.
  Value lacks(const std::string& hostPath) const;
  // False for a copy that was scrubbed, going by the folders around this path.
  bool hasKeysNear(const std::string& hostPath) const;

  // The first of its instances; null without one.
  const Instance* instance() const { return instances.empty() ? nullptr : instances.front(); }
  bool hasOperator() const;
  // Whether its etcd ought to be a static pod, whatever has become of the manifest. Points at what shows it.
  Value expectsEtcdPod() const;
  const Value& data() const;
  const Value& apiServers() const;
  const Value& kubeApiServerFlags() const;
  // OpenShift 3's; null without one. One that is broken is a problem.
  const Value& masterConfig() const;
  // The manifest of the newest etcd revision that the node keeps; null without one.
  TextPtr keptManifest() const;

  const NodeTree* tree = nullptr;
  Value nodeName;
  bool isNameGuessed = false;  // It is only the folder's.
  Value manifests;
  std::vector<Instance*> instances;  // That of the manifest with the usual name first.

 private:
  LazyValue data_, apiServers_, kubeApiServerFlags_, masterConfig_;
};

// The unknown that stands for a file in this state.
Value unseenFile(const FileInfo& info);

}  // namespace etcdlint
