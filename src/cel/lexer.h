#pragma once

#include <string_view>
#include <vector>

#include "value/value.h"

// Splits a CEL expression into tokens. This is a pure function, and may be called from any thread.

namespace etcdlint::cel {

enum class TokenKind : uint8_t { Name, QuotedName, Literal, Integer, Symbol, End };

struct Token {
  TokenKind kind = TokenKind::End;
  Span span;
  // The value of a Literal, or the magnitude of an Integer, whose valid range depends on the sign before it.
  Value value;

  std::string_view text() const { return span.bytes(); }
};

// Returns the tokens, of which the last is End. Throws SyntaxError.
std::vector<Token> tokenize(const Span& source);

}  // namespace etcdlint::cel
