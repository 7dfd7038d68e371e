#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace etcdlint {

// The paths that code reads for their special format. Each distribution lists its other paths itself.
namespace places {

inline constexpr const char* kKubernetes = "/etc/kubernetes";
inline constexpr const char* kRevisions = "/etc/kubernetes/static-pod-resources";
inline constexpr const char* kMasterConfig = "/etc/origin/master/master-config.yaml";
inline constexpr const char* kData = "/var/lib/etcd";
inline constexpr const char* kStagedSnapshot = "/var/lib/etcd-backup/snapshot.db";
inline constexpr const char* kManifests = "/etc/kubernetes/manifests";

}  // namespace places

// A folder of the input that stands for a node's file system, or for one part of it.
struct NodeTree {
  enum class Extent : uint8_t {
    Copy,       // Someone chose what to copy.
    Machine,    // What is absent here is absent on the node.
    SosReport,  // sos leaves out keys, certificates and large files.
  };

  // Where a path of the node lies in the input; nothing if that is outside this tree.
  std::optional<std::string> pathOf(std::string_view hostPath) const;
  // Whether the file or folder is opened only if a node's settings lead to it. Anything else in the tree,
  // such as a log or something that a person put there, is read like any loose file.
  bool isOnDemand(std::string_view path, bool isFolder) const;

  std::string root;
  std::string hostFolder = {};  // What the root stands for; empty for `/`.
  Extent extent = Extent::Copy;
  std::string givenNode = {};
  bool hasManifestsAtRoot = false;  // They were copied to lie beside `pki`, among other files.
};

// "etcd" for etcd.yaml.bak or etcd-pod.yaml; empty unless a control-plane pod's file is named so.
std::string componentOfFileName(std::string_view name);

// The saved output of a command that shows etcd's members or log.
bool isSosOutputOfEtcd(std::string_view path);

}  // namespace etcdlint
