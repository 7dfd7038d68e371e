#pragma once

#include "value/value.h"

namespace etcdlint {

// The assignments in a file that systemd reads as an EnvironmentFile or a shell sources. Each is like an
// entry of a container's `env`, with `valueFrom` if a shell would compute it, and `isExported`. Other lines
// are passed over, as systemd does. Null without a text, and with a problem if it is broken.
Value variablesIn(const TextPtr& text, Problems& problems);

}  // namespace etcdlint
