#pragma once

#include <string_view>

#include "messages/message.h"

// Finds the catalogue's cause and fix for one line. Any thread may call it.
namespace etcdlint {

// Returns the message with a cause that the line matches, or null. Go puts the innermost error last, so of
// several messages the one whose match ends last is chosen, and then the one whose match is longest.
const Message* explanationOf(std::string_view line);

}  // namespace etcdlint
