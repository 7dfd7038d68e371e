#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// A node tree is a folder of the input that represents a node's file system. A NodeTree is plain data and the
// functions are pure, so any thread may use them.
namespace etcdlint {

// The paths of files whose special format is read in C++. Each distribution's data lists its other paths.
namespace places {

inline constexpr const char* kKubernetes = "/etc/kubernetes";
inline constexpr const char* kRevisions = "/etc/kubernetes/static-pod-resources";
inline constexpr const char* kMasterConfig = "/etc/origin/master/master-config.yaml";
inline constexpr const char* kData = "/var/lib/etcd";
inline constexpr const char* kStagedSnapshot = "/var/lib/etcd-backup/snapshot.db";
inline constexpr const char* kManifests = "/etc/kubernetes/manifests";

}  // namespace places

// A folder of the input that represents a node's file system, or a part of it.
struct NodeTree {
  enum class Extent : uint8_t {
    Copy,       // A selection of files, so an absent file proves nothing.
    Machine,    // The whole file system: a file that is absent here is absent on the node.
    SosReport,  // sos leaves out keys, certificates and large files.
  };

  // Returns the path in the input for a path on the node, or nothing if it is outside this tree.
  std::optional<std::string> pathOf(std::string_view hostPath) const;
  // Returns whether the file or folder is opened only when a node's settings refer to it. Anything else in
  // the tree, such as a log or a file that a user added, is read like any loose file.
  bool isOnDemand(std::string_view path, bool isFolder) const;

  std::string root;
  std::string hostFolder = {};  // The root's path on the node; empty for `/`.
  Extent extent = Extent::Copy;
  std::string givenNode = {};
  bool hasManifestsAtRoot = false;  // The manifests were copied next to `pki`, among other files.
};

// Returns the control-plane component that a manifest's file name refers to, such as "etcd" for etcd.yaml.bak
// or etcd-pod.yaml. Returns an empty string for any other name.
std::string componentOfFileName(std::string_view name);

// Returns whether the path is a sos report's saved output of etcdctl or of etcd's journal.
bool isSosOutputOfEtcd(std::string_view path);

}  // namespace etcdlint
