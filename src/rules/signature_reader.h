#pragma once

#include <string>

#include "messages/signature.h"
#include "rules/expression.h"

// Reads the entries of a rule's `signatures`. Any thread may call it.
namespace etcdlint {

// Returns the signature for one entry: a message id, a list of ids, or a map with `message` or `pattern`.
// Throws SyntaxError.
Signature readSignature(const std::string& ruleId, const std::string& name, const Value& value,
                        Reading reading);

}  // namespace etcdlint
