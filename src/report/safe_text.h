#pragma once

#include <string>
#include <string_view>

namespace etcdlint {

// One line of valid UTF-8 that cannot steer a terminal or break XML: control characters, line breaks
// and direction overrides are spelt out as escapes.
std::string safeLine(std::string_view text);

// The same, but line breaks stay.
std::string safeLines(std::string_view text);

// One such line as HTML text or as an attribute's value.
std::string htmlText(std::string_view text);

}  // namespace etcdlint
