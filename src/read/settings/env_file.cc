#include "read/settings/env_file.h"

#include <re2/re2.h>

#include "base/strings.h"

namespace etcdlint {
namespace {

// Reads one value from the start of `rest`, up to the end of its last line.
Value readAssignedValue(const TextPtr& text, re2::StringPiece& rest) {
  static const RE2 pattern(
      R"re(("(?:[^"\\]|\\(?s:.))*"|'[^']*'|(?:[^\s\\"'](?:[^\n\\]|\\(?s:.))*?)?)(?:[ \t]+#.*|[ \t]*)(?:\n|$))re",
      RE2::Latin1);
  const Span start = spanOfView(text, std::string_view(rest.data(), 1));
  re2::StringPiece written;
  if (!RE2::Consume(&rest, pattern, &written))
    throw SyntaxError{start, "this value has a quote that is not closed, or text after its closing quote"};
  std::string_view value(written.data(), written.size());
  if (value.starts_with('"') || value.starts_with('\'')) value = value.substr(1, value.size() - 2);
  return Value::string(replaceAll(value, "\\\n", "")).at(value.empty() ? start : spanOfView(text, value));
}

Value readEnvFile(const TextPtr& text) {
  static const RE2 assignment(R"([ \t]*(export[ \t]+)?([A-Za-z_]\w*)[ \t]*=[ \t]*)");
  Values entries;
  re2::StringPiece rest(text->bytes());
  while (!rest.empty()) {
    re2::StringPiece exports;
    re2::StringPiece written;
    if (!RE2::Consume(&rest, assignment, &exports, &written)) {
      rest.remove_prefix(std::min(rest.find('\n'), rest.size() - 1) + 1);
      continue;
    }
    const Value name = stringAt(spanOfView(text, {written.data(), written.size()}));
    const bool isLiteral = rest.starts_with("'");
    const Value value = readAssignedValue(text, rest);
    const bool isComputed = !isLiteral && value.str().find_first_of("$`") != std::string::npos;
    entries.push_back(mapOf({{"name", name},
                             {isComputed ? "valueFrom" : "value", value},
                             {"isExported", Value::boolean(!exports.empty())}})
                          .at(name.span()));
  }
  return Value::list(std::move(entries)).at(spanOfFirstLine(text));
}

}  // namespace

Value variablesIn(const TextPtr& text, Problems& problems) {
  try {
    return text ? readEnvFile(text) : Value();
  } catch (const SyntaxError& error) {
    problems.push_back(problemAt(error));
    return {};
  }
}

}  // namespace etcdlint
