#include "read/document/yaml_scalar.h"

#include <algorithm>
#include <limits>

#include "base/strings.h"

namespace etcdlint {
namespace {

std::optional<Value> keyword(std::string_view text) {
  const auto isOneOf = [text](std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, text) != words.end();
  };
  constexpr double kInfinity = std::numeric_limits<double>::infinity();
  if (isOneOf({"", "~", "null", "Null", "NULL"})) return Value();
  if (isOneOf({"y", "Y", "yes", "Yes", "YES", "true", "True", "TRUE", "on", "On", "ON"}))
    return Value::boolean(true);
  if (isOneOf({"n", "N", "no", "No", "NO", "false", "False", "FALSE", "off", "Off", "OFF"})) {
    return Value::boolean(false);
  }
  if (isOneOf({".inf", ".Inf", ".INF", "+.inf", "+.Inf", "+.INF"})) return Value::real(kInfinity);
  if (isOneOf({"-.inf", "-.Inf", "-.INF"})) return Value::real(-kInfinity);
  if (isOneOf({".nan", ".NaN", ".NAN"})) return Value::real(std::numeric_limits<double>::quiet_NaN());
  return std::nullopt;
}

std::optional<Value> integer(std::string_view text) {
  const bool isNegative = text.starts_with('-');
  if (isNegative || text.starts_with('+')) text.remove_prefix(1);
  const std::string prefix = lowerAscii(text.substr(0, 2));
  const int prefixBase = prefix == "0x" ? 16 : prefix == "0o" ? 8 : prefix == "0b" ? 2 : 0;
  const auto magnitude = prefixBase != 0 ? parseUint(text.substr(2), prefixBase)
                                         : parseUint(text, text.starts_with('0') ? 8 : 10);
  if (!magnitude) return std::nullopt;
  if (*magnitude <= static_cast<uint64_t>(INT64_MAX) + (isNegative ? 1 : 0)) {
    return Value::integer(static_cast<int64_t>(isNegative ? 0 - *magnitude : *magnitude));
  }
  return isNegative ? std::nullopt : std::optional(Value::unsignedInteger(*magnitude));
}

}  // namespace

Value typedScalar(std::string_view text) {
  constexpr size_t kLongestKeyword = 5;
  if (text.size() <= kLongestKeyword && (text.empty() || contains("~nNyYtToOfF.+-", text.substr(0, 1)))) {
    if (const auto value = keyword(text)) return *value;
  }
  if (isDigit(text.front()) || text.front() == '-' || text.front() == '+' || text.front() == '.') {
    const std::string digits = replaceAll(text, "_", "");
    if (const auto value = integer(digits)) return *value;
    if (digits.find_first_not_of("0123456789+-.eE") == std::string::npos) {
      if (const auto value = parseDouble(digits)) return Value::real(*value);
    }
  }
  return Value::string(text);
}

}  // namespace etcdlint
