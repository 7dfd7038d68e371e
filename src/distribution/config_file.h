#pragma once

#include "value/value.h"

// Reads the configuration file that etcd takes with --config-file. These are pure functions, so any thread
// may call them.
namespace etcdlint {

// Returns whether the document's keys are those of an etcd configuration file.
bool isEtcdConfig(const Value& document);

// Returns a map from flag names to the document's settings, as strings. Empty settings are omitted.
Value settingsOfConfig(const Value& document);

}  // namespace etcdlint
