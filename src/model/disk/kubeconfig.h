#pragma once

#include <string>

#include "value/value.h"

// Reads the client certificates in a kubeconfig. Call this on the Cluster's thread.

namespace etcdlint {

class Cluster;

// Returns the client certificates that a kubeconfig embeds, and conceals its keys and tokens in the file's
// text. `nodeName` is empty if the file is outside a node's tree.
Value certificatesOfKubeconfig(const Cluster& cluster, const Value& document, const std::string& nodeName);

}  // namespace etcdlint
