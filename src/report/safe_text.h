#pragma once

#include <string>
#include <string_view>

// Escapes untrusted text from the input before it goes into a report. These are pure functions, so any thread
// may call them.
namespace etcdlint {

// Returns one line of valid UTF-8 that cannot control a terminal or break XML. Control characters, line
// breaks and direction overrides are written as escape sequences.
std::string safeLine(std::string_view text);

// Works like `safeLine`, but keeps line breaks.
std::string safeLines(std::string_view text);

// Works like `safeLine`, and also escapes the result for use as HTML text or as an attribute value.
std::string htmlText(std::string_view text);

}  // namespace etcdlint
