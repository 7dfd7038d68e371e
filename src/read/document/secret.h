#pragma once

#include <string_view>

#include "value/value.h"

namespace etcdlint {

// Whether a tool or a person put this text in the place of the real value.
bool isRedacted(std::string_view text);

// The decoded value under `key`, pointing at its field. It is null if there is no such key, unknown
// (for want of `missing`) if it was redacted, and an error if it is not base64.
Value secretValue(const Value& secret, std::string_view key, std::string_view missing);

// Keeps the Secret's values out of every snippet.
void concealSecret(const Value& secret);

// The Secret with `standIn` for every value but a certificate.
Value withoutSecretValues(const Value& secret, const Value& standIn);

}  // namespace etcdlint
