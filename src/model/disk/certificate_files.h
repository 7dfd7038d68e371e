#pragma once

#include <string>
#include <vector>

#include "value/value.h"

namespace etcdlint {

struct NodeFiles;

// Each of these takes paths on the node. It gives null if the path is, and unknown if the file is not at
// hand.
Value addCertificateAt(const NodeFiles& files, const Value& path, const Value& keyPath,
                       const std::string& role, const Value& apiServer = {});
Value addBundleAt(const NodeFiles& files, const Value& path, std::vector<std::string> roles);

// The certificates of the node's etcd and, outside OpenShift, the others that its control plane stops
// without.
Value findCertificatesOn(const NodeFiles& files);
// What its etcd verifies peers and clients with.
Value findBundlesOn(const NodeFiles& files);

// The key in a file, with a place that quotes none of it. Unknown if it is not at hand or was scrubbed.
Value keyInFile(const TextPtr& text);

}  // namespace etcdlint
