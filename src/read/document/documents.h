#pragma once

#include "value/value.h"

// Reads text that may be either JSON or YAML. Any thread may call these functions, with its own `problems`.
namespace etcdlint {

// Returns the JSON or YAML documents in `text`, without the empty ones. It ignores shell prompts, client
// warnings and Markdown fences before or after them.
Values readDocuments(const TextPtr& text, Problems& problems);

// Returns the first document in a file, or in a string such as a ConfigMap's value. Returns null if `text` is
// null, has no document, or does not parse.
Value readEmbedded(const TextPtr& text, Problems& problems);

}  // namespace etcdlint
