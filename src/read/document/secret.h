#pragma once

#include <string_view>

#include "value/value.h"

// Reads the values of Kubernetes Secrets, and keeps them out of the output. Any thread may call these
// functions.
namespace etcdlint {

// Returns true if the text is a placeholder that a tool or a person put in place of the real value.
bool isRedacted(std::string_view text);

// Returns the decoded value under `key`, with the location of its field. The result is null if there is no
// such key, and an error if the value is not base64. If the value was redacted, the result is unknown, with
// `missing` as the missing evidence.
Value secretValue(const Value& secret, std::string_view key, std::string_view missing);

// Marks the Secret's values in their source text, so that no snippet shows them.
void concealSecret(const Value& secret);

// Returns the Secret with every value except certificates replaced by `standIn`.
Value withoutSecretValues(const Value& secret, const Value& standIn);

}  // namespace etcdlint
