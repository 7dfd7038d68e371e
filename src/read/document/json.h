#pragma once

#include "value/value.h"

// The JSON parser, which gives each value its source location. Any thread may call it, with its own
// `problems`.
namespace etcdlint {

// Parses one JSON document or several in sequence, up to the first error. 64-bit integers stay exact.
Values parseJson(const Span& source, Problems& problems);

}  // namespace etcdlint
