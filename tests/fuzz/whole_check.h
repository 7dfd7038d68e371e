#pragma once

#include <string_view>

namespace etcdlint::fuzz {

// Checks the input that the bytes describe (see changes.h), and renders the report in one of the formats.
void fuzzCheck(std::string_view changes);

}  // namespace etcdlint::fuzz
