#pragma once

#include <string>

#include "value/value.h"

namespace etcdlint {

// Whatever reaches an output is masked.
enum class Secrets : uint8_t { Kept, Masked };

// For a sentence: a list's items joined by commas, a record by its label, a time to the minute.
std::string toProse(const Value& value, Secrets secrets = Secrets::Kept);

// Indented JSON. A record at the top, or in a list at the top, shows its fields, and deeper ones their
// labels. Unknown is {"unknown": [...]} and a partial list {"partial": [...], "missing": [...]}.
std::string toJson(const Value& value, Secrets secrets = Secrets::Kept);

// The shortest text that reads back as the same number, as CEL spells it.
std::string formatDouble(double number);

}  // namespace etcdlint
