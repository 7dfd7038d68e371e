#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/bytes.h"
#include "base/strings.h"
#include "cel/functions.h"
#include "value/print.h"

namespace etcdlint::cel {
namespace {

constexpr int64_t kMaxPrecision = 100;

std::string asText(const Value& value) {
  std::vector<std::string> parts;
  switch (value.kind()) {
    case Kind::Null: return "null";
    case Kind::Timestamp: return formatRfc3339(value.asTime());
    case Kind::Duration: return formatSeconds(value.asInt());
    case Kind::List:
      for (const Value& item : value.items()) parts.push_back(asText(item));
      return "[" + join(parts, ", ") + "]";
    case Kind::Map: {
      Entries entries = value.entries();
      std::ranges::sort(entries, {}, [](const Entry& entry) { return asText(entry.first); });
      for (const auto& [key, item] : entries) parts.push_back(asText(key) + ": " + asText(item));
      return "{" + join(parts, ", ") + "}";
    }
    default: return toProse(value);
  }
}

std::optional<std::string> inBase(const Value& value, char verb) {
  const std::string pattern = fmt::format("{{:{}}}", verb);
  if (value.is(Kind::Int)) return fmt::format(fmt::runtime(pattern), value.asInt());
  if (value.is(Kind::Uint)) return fmt::format(fmt::runtime(pattern), value.asUint());
  if (verb == 'b' && value.is(Kind::Bool)) return value.isTrue() ? "1" : "0";
  if ((verb == 'x' || verb == 'X') && (value.isString() || value.is(Kind::Bytes))) {
    return verb == 'x' ? toHex(value.str()) : upperAscii(toHex(value.str()));
  }
  return std::nullopt;
}

std::optional<std::string> formatOne(const Value& value, char verb, int64_t precision) {
  if (verb == 's') return asText(value);
  if (verb == 'b' || verb == 'o' || verb == 'x' || verb == 'X') return inBase(value, verb);
  if (!value.isNumber() || (verb != 'd' && verb != 'f' && verb != 'e')) return std::nullopt;
  const double number = value.asDouble();
  if (verb == 'd' || !std::isfinite(number)) return toProse(value);
  return verb == 'f' ? fmt::format("{:.{}f}", number, precision) : fmt::format("{:.{}e}", number, precision);
}

Value format(const Arguments& a) {
  std::string_view rest = a[0].str();
  std::string result;
  size_t used = 0;
  for (size_t at = rest.find('%'); at != std::string_view::npos; at = rest.find('%')) {
    result += rest.substr(0, at);
    const size_t verbAt = rest.find_first_not_of(".0123456789", at + 1);
    if (verbAt == std::string_view::npos) return Value::error("the format ends inside a % clause");
    const std::string_view clause = rest.substr(at, verbAt - at + 1);
    rest.remove_prefix(verbAt + 1);
    if (clause == "%%") {
      result += '%';
      continue;
    }
    if (used == a[1].items().size())
      return Value::error("the format has more clauses than the list has items");
    const Value& item = a[1].items()[used++];
    const auto precision = clause.size() == 2 ? 6
                           : clause[1] == '.' ? parseInt(clause.substr(2, clause.size() - 3))
                                              : std::nullopt;
    const auto text =
        precision && *precision <= kMaxPrecision ? formatOne(item, clause.back(), *precision) : std::nullopt;
    if (!text) return Value::error(fmt::format("'{}' cannot format {}", clause, item.typeName()));
    result += *text;
  }
  return Value::string(result.append(rest));
}

}  // namespace

void addFormatFunctions(Library& library) { library.add("<string>.format(list) -> string", format); }

}  // namespace etcdlint::cel
