#pragma once

#include "model/cluster.h"

// Finds the etcd versions that the members run. Call etcdVersions on the Cluster's thread. The other
// functions may be called from any thread.

namespace etcdlint {

// Returns the X.Y.Z at the start of a version or an image's tag, or null if there is none.
Value releaseIn(const Value& text);
// Returns the version in the tag of the pod's etcd image, or null.
Value taggedVersion(const Value& pod);

// Returns the distinct versions that the members run. The list is partial unless every member's is known.
Value etcdVersions(const Cluster& cluster);

}  // namespace etcdlint
