#pragma once

#include <string>
#include <vector>

#include "value/value.h"

// Converts values to text for messages and for JSON output. Any thread may call these functions, but a value
// that contains a record may be printed only on the thread that owns the record.
namespace etcdlint {

// Use `Masked` for any text that can reach an output.
enum class Secrets : uint8_t { Kept, Masked };

// Formats a value for use in a sentence: a list as its items joined by commas, a record as its label, and a
// time to the minute.
std::string toProse(const Value& value, Secrets secrets = Secrets::Kept);

// Formats a value as indented JSON. A record at the top level, or in a top-level list, is printed with its
// fields; deeper records are printed as their labels. An unknown value is {"unknown": [...]}, and a partial
// list is {"partial": [...], "missing": [...]}; `namesOf` gives the items of those lists.
using NamesOfMissing = std::vector<std::string> (*)(const Missing& ids);
std::string toJson(const Value& value, Secrets secrets = Secrets::Kept, NamesOfMissing namesOf = nullptr);

// Returns the shortest text that parses back to the same number, in CEL's spelling.
std::string formatDouble(double number);

}  // namespace etcdlint
