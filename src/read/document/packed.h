#pragma once

#include <string>
#include <string_view>

#include "value/value.h"

// A binary form of a parsed document that is fast to load. The build packs the built-in rules, because
// parsing their YAML would take half the time of a small check. The form is not stable between builds. Any
// thread may call these functions.
namespace etcdlint {

// Returns a parsed document in the packed form.
std::string packDocument(const Value& document);
// Restores a packed document. `text` must be the text that the document was parsed from.
Value unpackDocument(std::string_view bytes, const TextPtr& text);

}  // namespace etcdlint
