#pragma once

#include <string>

#include "value/value.h"

namespace etcdlint {

class Cluster;

// The client certificates that a kubeconfig embeds. Its keys and tokens are concealed in its file's text.
// `nodeName` is empty for one that came by itself.
Value certificatesOfKubeconfig(const Cluster& cluster, const Value& document, const std::string& nodeName);

}  // namespace etcdlint
