#pragma once

#include "value/value.h"

// The placeholders in OpenShift's pod templates. The operator fills some when it saves a template, and the
// installer fills the rest for each node. These functions may be called from any thread.

namespace etcdlint {

// Returns the first use of each placeholder that the operator should have filled before it saved a template.
Value placeholdersInTemplate(const TextPtr& text);

// Returns the first use of each placeholder in a pod, including those that the installer fills.
Value placeholdersInPod(const Value& pod);

// Renders a template for one node, as the installer does. `infix` is the node's name in variable names.
TextPtr renderTemplate(TextPtr text, int64_t revision, std::string_view nodeName, std::string_view infix);

}  // namespace etcdlint
