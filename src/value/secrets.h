#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "value/value.h"

// Finds and hides private keys, tokens and passwords in text. A secret is recognised by its form, or by the
// name before it. Any thread may call these functions.
namespace etcdlint {

// Returns true if a field, flag or variable with this name holds a secret.
bool isSecretName(std::string_view name);

// Replaces each secret with `standIn` and keeps the syntax around it valid. Use it for text that will be
// parsed again.
std::string replaceSecrets(std::string_view text, std::string_view standIn);

// Replaces each byte of a secret, except line breaks, with `*`. Use it for text that is displayed. It finds
// the same secrets, and also masks a variable or a path that stands for one.
std::string maskSecrets(std::string text);
// Masks a string value like `maskSecrets`. It also looks at the text around the string in its source file,
// which may show that the string is a secret.
std::string maskedText(const Value& string);

}  // namespace etcdlint
