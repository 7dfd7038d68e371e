// Runs CEL's conformance cases from a file of JSON lines. Each has `name`, `expr`, optional `bindings`,
// and `error: true` or a `value` in the JSON form of cel.expr.Value.
//
//   cel_conformance CASES.jsonl [MINIMUM]
//
// It prints each failure and the count, and exits 1 if fewer than MINIMUM pass (default: all).
//
// The cases are published in protobuf's text format. A conversion to JSON may leave that format's \u, \U
// and \? escapes undecoded in an expected value. A case that passes only once they are decoded is
// named and counted separately.

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <fstream>

#include "base/bytes.h"
#include "base/strings.h"
#include "base/utf8.h"
#include "cel/evaluator.h"
#include "cel/parser.h"
#include "read/document/json.h"
#include "value/compare.h"
#include "value/print.h"

namespace etcdlint {
namespace {

Value decode(const Value& encoded) {
  if (encoded.entries().empty()) return Value::error("an empty value");
  const auto& [tag, content] = encoded.entries().front();
  const std::string& type = tag.str();
  if (type == "nullValue") return {};
  if (type == "boolValue" || type == "stringValue") return content;
  if (type == "int64Value") return Value::integer(parseInt(toProse(content)).value_or(0));
  if (type == "uint64Value") return Value::unsignedInteger(parseUint(toProse(content)).value_or(0));
  if (type == "doubleValue") return Value::real(parseDouble(content.str()).value_or(content.asDouble()));
  if (type == "bytesValue") return Value::bytes(decodeBase64(content.str()).value_or(""));
  if (type == "typeValue") return Value::type(content.str());
  if (type == "objectValue" && content["@type"].str().ends_with("/google.protobuf.Duration")) {
    return Value::duration(parseDuration(content["value"].str()).value_or(0));
  }
  const Value parts = content[type == "listValue" ? "values" : "entries"];
  Values items;
  Entries entries;
  for (const Value& part : parts.items()) {
    if (type == "listValue") items.push_back(decode(part));
    if (type == "mapValue") entries.emplace_back(decode(part["key"]), decode(part["value"]));
  }
  if (type == "listValue") return Value::list(items);
  return type == "mapValue" ? Value::map(entries) : Value::error("an unsupported value: " + type);
}

Value withTextFormatEscapesDecoded(const Value& expected) {
  if (!expected.isString() && !expected.is(Kind::Bytes)) return expected;
  const std::string text = replaceAll(expected.str(), "\\?", "?");
  std::string decoded;
  for (size_t at = 0; at < text.size(); ++at) {
    const std::string_view rest = std::string_view(text).substr(at);
    const size_t digits = rest.starts_with("\\u") ? 4 : rest.starts_with("\\U") ? 8 : 0;
    const auto code = digits > 0 ? parseUint(rest.substr(2, digits), 16) : std::nullopt;
    decoded += code ? encodeUtf8(std::u32string(1, static_cast<char32_t>(*code))) : text.substr(at, 1);
    if (code) at += digits + 1;
  }
  return expected.isString() ? Value::string(decoded) : Value::bytes(decoded);
}

// Compares more strictly than CEL does: 1, 1u and 1.0 differ, and NaN equals itself.
bool isIdentical(const Value& a, const Value& b) {
  if (a.kind() != b.kind() || a.isError()) return false;
  if (a.is(Kind::List)) return std::ranges::equal(a.items(), b.items(), isIdentical);
  if (a.is(Kind::Double) && std::isnan(a.asDouble())) return std::isnan(b.asDouble());
  if (!a.is(Kind::Map)) return isSame(a, b);
  return a.entries().size() == b.entries().size() &&
         std::ranges::all_of(a.entries(), [&b](const Entry& entry) {
           const Entry* other = b.find(entry.first);
           return other != nullptr && isIdentical(entry.first, other->first) &&
                  isIdentical(entry.second, other->second);
         });
}

class Bindings : public cel::Scope {
 public:
  explicit Bindings(Value encoded) : encoded_(std::move(encoded)) {}

  std::optional<Value> find(std::string_view name) const override {
    const Entry* entry = encoded_.find(name);
    return entry != nullptr ? std::optional(decode(entry->second)) : std::nullopt;
  }

  std::optional<Value> call(std::string_view /*name*/, const Values& /*arguments*/) const override {
    return std::nullopt;
  }

 private:
  Value encoded_;
};

Value resultOf(const Value& testCase) {
  try {
    cel::Budget budget;
    return cel::evaluate(cel::parse(testCase["expr"].str()), Bindings(testCase["bindings"]), budget);
  } catch (const SyntaxError& error) {
    return Value::error(error.message);
  }
}

int run(const std::vector<std::string>& arguments) {
  std::ifstream file(arguments.empty() ? "" : arguments[0]);
  const TextPtr text = Text::file("cases", {std::istreambuf_iterator<char>(file), {}});
  Problems problems;
  const Values cases = parseJson(spanOf(text), problems);
  if (cases.empty() || !problems.empty()) {
    fmt::print(stderr, "usage: cel_conformance CASES.jsonl [MINIMUM], with a readable file of JSON lines\n");
    return 2;
  }
  size_t asWritten = 0;
  size_t onceDecoded = 0;
  for (const Value& testCase : cases) {
    const Value result = resultOf(testCase);
    const Value expected = decode(testCase["value"]);
    if (testCase["error"].isTrue() ? result.isError() : isIdentical(result, expected)) {
      ++asWritten;
    } else if (isIdentical(result, withTextFormatEscapesDecoded(expected))) {
      ++onceDecoded;
      fmt::print("expected value has undecoded escapes: {}\n", testCase["name"].str());
    } else {
      fmt::print("differs: {}: {} gives {}\n", testCase["name"].str(), testCase["expr"].str(),
                 toProse(result));
    }
  }
  const size_t passed = asWritten + onceDecoded;
  fmt::print(
      "{} of {} CEL conformance cases pass: {} as written, {} once their expected value's escapes are "
      "decoded\n",
      passed, cases.size(), asWritten, onceDecoded);
  return passed >= parseUint(arguments.size() > 1 ? arguments[1] : "").value_or(cases.size()) ? 0 : 1;
}

}  // namespace
}  // namespace etcdlint

int main(int argc, char** argv) { return etcdlint::run({argv + 1, argv + argc}); }
