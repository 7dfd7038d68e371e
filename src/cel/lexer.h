#pragma once

#include <string_view>
#include <vector>

#include "value/value.h"

namespace etcdlint::cel {

enum class TokenKind : uint8_t { Name, QuotedName, Literal, Integer, Symbol, End };

struct Token {
  TokenKind kind = TokenKind::End;
  Span span;
  // A Literal's value; an Integer's magnitude, since its range depends on a sign before it.
  Value value;

  std::string_view text() const { return span.bytes(); }
};

// The last token is End. Throws SyntaxError.
std::vector<Token> tokenize(const Span& source);

}  // namespace etcdlint::cel
