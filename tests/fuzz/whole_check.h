#pragma once

#include <string_view>

// The fuzz target that runs a whole check. Call it from one thread at a time.
namespace etcdlint::fuzz {

// Checks the input that the bytes describe (see changes.h), and renders the report in one of the formats.
void fuzzCheck(std::string_view changes);

}  // namespace etcdlint::fuzz
