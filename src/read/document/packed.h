#pragma once

#include <string>
#include <string_view>

#include "value/value.h"

namespace etcdlint {

// A parsed document as bytes that are quick to read again. The build packs the built-in rules so, since
// parsing their YAML would be half of a small check. Only the build that packed the bytes reads them.
std::string packDocument(const Value& document);
// `text` is the one that the document was parsed from.
Value unpackDocument(std::string_view bytes, const TextPtr& text);

}  // namespace etcdlint
