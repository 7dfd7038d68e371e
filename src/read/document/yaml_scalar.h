#pragma once

#include <string_view>

#include "value/value.h"

namespace etcdlint {

// An unquoted scalar with the type that Kubernetes gives it. That is YAML 1.1 (`yes` is true, `0644` is
// octal), except that dates and `1:30` stay strings.
Value typedScalar(std::string_view text);

}  // namespace etcdlint
