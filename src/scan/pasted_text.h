#pragma once

#include "evidence/evidence.h"
#include "scan/logs/log_collector.h"

namespace etcdlint {

inline constexpr const char* kDocumentOfNoUse = "YAML or JSON, but no object or etcdctl output";

// Adds one YAML or JSON document, and says what it is; empty if it is of no use. `hint` is the name of
// its file or the command that printed it.
std::string addLooseDocument(const Value& document, std::string_view hint, Evidence& evidence);

// Adds each piece of a text that may be anything, with a note on each. False if none was of use.
bool addPastedText(const TextPtr& text, const LogOrigin& origin, LogPatterns& patterns, Evidence& evidence);

}  // namespace etcdlint
