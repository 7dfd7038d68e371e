#pragma once

#include "model/cluster.h"

// Finds the certificates in the input, and decides the role and the node of each.
// Call these functions only from the thread that owns the Cluster.
namespace etcdlint {

struct Node;

// Adds the certificate in an API server's copy of the Secret `etcd-client`.
Value addApiServerCertificate(const Cluster& cluster, const Value& secret, const Value& apiServer);

// Returns the certificates in openshift-etcd's Secrets, in loose files and on the nodes.
Value findEtcdCertificates(const Cluster& cluster);

// Returns etcd's certificates, the installer's signers, the API servers' client certificates, and the other
// CAs in the bundles.
Value findCertificates(const Cluster& cluster);

// Returns the node's peer certificate as a recent TLS rejection in a peer's log describes it, or null if
// there is no such line. Only its hosts are known.
Value findRefusedCertificate(const Node& node);

}  // namespace etcdlint
