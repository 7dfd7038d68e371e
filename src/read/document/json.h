#pragma once

#include "value/value.h"

namespace etcdlint {

// One JSON document or several back to back, up to the first error. Integers stay exact to 64 bits.
Values parseJson(const Span& source, Problems& problems);

}  // namespace etcdlint
