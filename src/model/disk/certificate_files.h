#pragma once

#include <string>
#include <vector>

#include "value/value.h"

// Reads certificates, keys and CA bundles from a node's files. Call these functions on the Cluster's thread.

namespace etcdlint {

struct NodeFiles;

// Add the certificate or bundle at a path on the node, and return it. The result is null if the path is null,
// and unknown if the file is not in the input.
Value addCertificateAt(const NodeFiles& files, const Value& path, const Value& keyPath,
                       const std::string& role, const Value& apiServer = {});
Value addBundleAt(const NodeFiles& files, const Value& path, std::vector<std::string> roles);

// Returns the certificates of the node's etcd. Outside OpenShift, it also returns the other certificates that
// the control plane needs.
Value findCertificatesOn(const NodeFiles& files);
// Returns the bundles that the node's etcd uses to verify peers and clients.
Value findBundlesOn(const NodeFiles& files);

// Returns the private key in a file, with a location that quotes none of it. The result is unknown if the
// file is not in the input or was scrubbed.
Value keyInFile(const TextPtr& text);

}  // namespace etcdlint
