#pragma once

#include <string>
#include <vector>

#include "value/value.h"

namespace etcdlint {

struct NodeFiles;

// The API servers that the node's files describe: a static pod's, or an OpenShift 3 master's.
Value findApiServersOn(const NodeFiles& files);

// The URLs on loopback at which they look for etcd.
Value localEtcdUrls(const NodeFiles& files);

// The flags of the node's kube-apiserver manifest, by name; none without one.
Value readKubeApiServerFlags(const NodeFiles& files);

struct ServerFile {
  std::string flag;
  Value written;
  Value hostPath;  // See hostPathOf.
};

// The certificates and keys that the flags of that manifest name.
std::vector<ServerFile> filesOfKubeApiServer(const NodeFiles& files);
// The host's path of one of them; null if there is none.
Value kubeApiServerFile(const NodeFiles& files, std::string_view flag);

}  // namespace etcdlint
