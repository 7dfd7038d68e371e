#pragma once

#include <string>

#include "value/value.h"

namespace etcdlint {

// What is read from a live cluster passes through here before it is judged or saved. Unlike the masking of a
// snippet, it leaves documents and scripts fit to be parsed.

// Without private keys, tokens and passwords.
std::string scrubText(std::string_view text);

// The same for a Kubernetes object or a list of them, which also lose what is bulky and of no use to a rule.
Value scrubObjects(const Value& document);

}  // namespace etcdlint
