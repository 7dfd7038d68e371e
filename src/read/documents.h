#pragma once

#include "value/value.h"

namespace etcdlint {

// The JSON or YAML documents in `text`, whichever it holds, without empty ones. Shell prompts, client
// warnings and Markdown fences before or after them are passed over.
Values readDocuments(const TextPtr& text, Problems& problems);

// The one document inside a string such as a ConfigMap's value; null if there is none or it is broken.
Value readEmbedded(const TextPtr& text, Problems& problems);

}  // namespace etcdlint
