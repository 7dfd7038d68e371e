#pragma once

#include <string>
#include <vector>

#include "value/value.h"

// Reads the API servers' etcd settings from a node's files. Call these functions on the Cluster's thread.

namespace etcdlint {

struct NodeFiles;

// Returns the API servers that the node's files describe: a static pod, or an OpenShift 3 master.
Value findApiServersOn(const NodeFiles& files);

// Returns the loopback URLs among the etcd endpoints of those servers.
Value localEtcdUrls(const NodeFiles& files);

// Returns the flags in the node's kube-apiserver manifest by name. The map is empty if there is no manifest.
Value readKubeApiServerFlags(const NodeFiles& files);

struct ServerFile {
  std::string flag;
  Value written;
  Value hostPath;  // See hostPathOf.
};

// Returns the certificates and keys that the flags of that manifest name.
std::vector<ServerFile> filesOfKubeApiServer(const NodeFiles& files);
// Returns the path on the node of the file that this flag names, or null if there is none.
Value kubeApiServerFile(const NodeFiles& files, std::string_view flag);

}  // namespace etcdlint
