#pragma once

#include "model/cluster.h"

namespace etcdlint {

// The X.Y.Z in a version or an image's tag, pointing at it; null if there is none.
Value releaseIn(const Value& text);
// The version in the tag of the pod's etcd image, or null.
Value taggedVersion(const Value& pod);

// The distinct versions that the members run. Partial unless every member's is known.
Value etcdVersions(const Cluster& cluster);

}  // namespace etcdlint
