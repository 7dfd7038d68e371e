#pragma once

#include <string>

#include "value/text.h"

// Normalises the encoding of a saved file before it is parsed. Any thread may call this function.
namespace etcdlint {

// Returns the file as UTF-8 with LF line endings and no byte order mark. Line and column numbers do not
// change.
TextPtr decodeText(std::string name, std::string bytes);

bool isUtf16(std::string_view head);

}  // namespace etcdlint
