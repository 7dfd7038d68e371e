#pragma once

#include <optional>
#include <vector>

#include "rules/expression.h"

// Lists of cases, which choose a text or a value by the first condition that is proven. The results may be
// shared between threads. The functions throw SyntaxError, and run on the thread that owns the reader.

namespace etcdlint {

struct TextCase {
  std::optional<Expression> when;
  TextTemplate text;
};

// Alternative texts. The first one whose `when` is absent or proven is used.
using TextCases = std::vector<TextCase>;

// Reads one template, or a list of `{when, text}`. If `needsDefault`, the last case must have no `when`.
TextCases readTextCases(const Value& value, bool needsDefault, ExpressionReader reader);

// Parses a variable's `{cases: [...]}` into one expression, without checking it.
Expression parseValueCases(const Value& value, const ExpressionReader& reader);

}  // namespace etcdlint
