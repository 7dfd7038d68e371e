#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "value/value.h"

namespace etcdlint {

// Keys, tokens and passwords, known by their form or by the name before them.

// Whether a field, flag or variable of this name holds one.
bool isSecretName(std::string_view name);

// For text that is read again: each is replaced, and the syntax around it stays whole.
std::string replaceSecrets(std::string_view text, std::string_view standIn);

// For text that is shown: each byte of one becomes a `*`, but for line breaks. In doubt it masks more.
std::string maskSecrets(std::string text);
// The same for a string, which may also be a secret by what stands before it in its file.
std::string maskedText(const Value& string);

}  // namespace etcdlint
