#pragma once

#include "value/value.h"

namespace etcdlint {

// Whether the document is what etcd reads with --config-file, going by its keys.
bool isEtcdConfig(const Value& document);

// Its settings as strings, by the names of their flags. What is empty is left out.
Value settingsOfConfig(const Value& document);

}  // namespace etcdlint
