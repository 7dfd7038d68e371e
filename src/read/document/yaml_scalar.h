#pragma once

#include <string_view>

#include "value/value.h"

// Decides the type of an unquoted YAML scalar. This is a pure function, so any thread may call it.
namespace etcdlint {

// Returns the scalar with the type that Kubernetes gives it. That follows YAML 1.1 (`yes` is true, `0644` is
// octal), except that dates and `1:30` stay strings.
Value typedScalar(std::string_view text);

}  // namespace etcdlint
