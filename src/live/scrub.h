#pragma once

#include <string>

#include "value/value.h"

// Removes secrets from everything that is read from a live cluster, before it is checked or saved. Unlike the
// masking of snippets, scrubbing keeps documents and scripts parseable. Any thread may call these functions.
namespace etcdlint {

// Returns the text with private keys, tokens and passwords replaced.
std::string scrubText(std::string_view text);

// Scrubs a Kubernetes object or a list of objects. It also removes large fields that no rule uses.
Value scrubObjects(const Value& document);

}  // namespace etcdlint
