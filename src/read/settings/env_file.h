#pragma once

#include "value/value.h"

// Parses files of variable assignments, which systemd reads as an EnvironmentFile or a shell sources. Any
// thread may call this function, with its own `problems`.
namespace etcdlint {

// Returns the file's assignments. Each has the form of an entry in a container's `env`, plus `isExported`; it
// has `valueFrom` instead of `value` if a shell would compute the value. Other lines are ignored, as systemd
// does. Returns null if `text` is null. If the file is malformed, adds a problem and returns null.
Value variablesIn(const TextPtr& text, Problems& problems);

}  // namespace etcdlint
