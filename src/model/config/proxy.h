#pragma once

#include "model/config/instance.h"

namespace etcdlint {

// The value of the proxy variable that applies to the URL; null if it is dialled directly.
Value proxyFor(const Instance& instance, const Value& url);

}  // namespace etcdlint
