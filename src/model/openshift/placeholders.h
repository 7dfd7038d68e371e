#pragma once

#include "value/value.h"

namespace etcdlint {

// The first use of each placeholder that the operator should have filled before it saved a template.
Value placeholdersInTemplate(const TextPtr& text);

// The same for a pod, in which the installer should have filled its own as well.
Value placeholdersInPod(const Value& pod);

// What the installer makes of a template for one node. `infix` is the node's name in variables.
TextPtr renderTemplate(TextPtr text, int64_t revision, std::string_view nodeName, std::string_view infix);

}  // namespace etcdlint
