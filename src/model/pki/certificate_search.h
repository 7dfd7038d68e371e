#pragma once

#include "model/cluster.h"

namespace etcdlint {

struct Node;

// The certificate in an API server's copy of the Secret `etcd-client`.
Value addApiServerCertificate(const Cluster& cluster, const Value& secret, const Value& apiServer);

// The certificates in openshift-etcd's Secrets, in loose files and on the nodes.
Value findEtcdCertificates(const Cluster& cluster);

// Those, the installer's signers, the API servers' clients, and the bundles' other authorities.
Value findCertificates(const Cluster& cluster);

// The node's peer certificate, as far as a current refusal in a peer's log lists its names; else null.
Value findRefusedCertificate(const Node& node);

}  // namespace etcdlint
