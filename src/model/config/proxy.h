#pragma once

#include "model/config/instance.h"

// Applies Go's rules for HTTP_PROXY, HTTPS_PROXY and NO_PROXY to an instance's environment.
// Call this function only from the thread that owns the Cluster.
namespace etcdlint {

// Returns the value of the proxy variable that applies to the URL, or null for a direct connection.
Value proxyFor(const Instance& instance, const Value& url);

}  // namespace etcdlint
