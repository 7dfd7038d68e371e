#pragma once

#include "value/value.h"

// The JSON parser, which gives each value its source location. Any thread may call it, with its own
// `problems`.
namespace etcdlint {

// Parses one JSON document or several in sequence, up to the first error. 64-bit integers stay exact.
Values parseJson(const Span& source, Problems& problems);

// Returns the content of a JSON string, given the text between its quotes. Invalid text is returned as it is.
std::string unescapeJson(std::string_view escaped);

}  // namespace etcdlint
