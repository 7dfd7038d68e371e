#pragma once

#include "value/value.h"

namespace etcdlint {

// The JSON or YAML documents in `text`, whichever it holds, without empty ones. Shell prompts, client
// warnings and Markdown fences before or after them are passed over.
Values readDocuments(const TextPtr& text, Problems& problems);

// The one document in a file, or in a string such as a ConfigMap's value. Null without a text, or if it holds
// none or is broken.
Value readEmbedded(const TextPtr& text, Problems& problems);

}  // namespace etcdlint
