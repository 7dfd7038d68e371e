#include <fmt/core.h>

#include "base/strings.h"
#include "base/utf8.h"
#include "cel/functions.h"
#include "value/print.h"

namespace etcdlint::cel {
namespace {

Value cannotConvert(const Value& value, std::string_view type) {
  return Value::error(fmt::format("cannot convert '{}' to {}", toProse(value), type));
}

Value toInt(const Value& value) {
  std::optional<int64_t> result;
  const double real = value.asDouble();
  if (value.is(Kind::Uint) && value.asUint() <= INT64_MAX) result = static_cast<int64_t>(value.asUint());
  if (value.is(Kind::Double) && real > -0x1p63 && real < 0x1p63) result = static_cast<int64_t>(real);
  if (value.isString())
    result = parseInt(std::string_view(value.str()).substr(value.str().starts_with('+') ? 1 : 0));
  if (value.is(Kind::Timestamp)) result = value.asTime().seconds;
  return result ? Value::integer(*result) : cannotConvert(value, "int");
}

Value toUint(const Value& value) {
  std::optional<uint64_t> result;
  const double real = value.asDouble();
  if (value.is(Kind::Int) && value.asInt() >= 0) result = value.asUint();
  if (value.is(Kind::Double) && real >= 0 && real < 0x1p64) result = static_cast<uint64_t>(real);
  if (value.isString()) result = parseUint(value.str());
  return result ? Value::unsignedInteger(*result) : cannotConvert(value, "uint");
}

Value toDouble(const Value& value) {
  const auto result = value.isString() ? parseDouble(value.str()) : value.asDouble();
  return result ? Value::real(*result) : cannotConvert(value, "double");
}

Value toBool(const Value& value) {
  for (const std::string_view word : {"1", "t", "T", "true", "TRUE", "True"}) {
    if (value.str() == word) return Value::boolean(true);
  }
  for (const std::string_view word : {"0", "f", "F", "false", "FALSE", "False"}) {
    if (value.str() == word) return Value::boolean(false);
  }
  return cannotConvert(value, "bool");
}

Value toString(const Value& value) {
  if (value.is(Kind::Timestamp)) return Value::string(formatRfc3339(value.asTime()));
  if (value.is(Kind::Duration)) return Value::string(formatSeconds(value.asInt()));
  if (value.is(Kind::Bytes) && !isValidUtf8(value.str())) return Value::error("the bytes are not UTF-8");
  return Value::string(toProse(value));
}

Value toBytes(const Value& value) { return Value::bytes(value.str()); }

Value toTimestamp(const Value& value) {
  const auto time = value.isString() ? parseRfc3339(value.str()) : Time{value.asInt(), 0};
  return time ? checkedTimestamp(*time) : cannotConvert(value, "timestamp");
}

Value toDuration(const Value& value) {
  const auto nanos = parseDuration(value.str());
  return nanos ? Value::duration(*nanos) : cannotConvert(value, "duration");
}

// A converted value still points at its source, so it can serve as evidence.
void addConversion(Library& library, std::string_view type, std::string_view sources,
                   Value (*convert)(const Value&)) {
  library.add(fmt::format("{0}({0}) -> {0}", type), [](const Arguments& a) { return a[0]; });
  for (const std::string_view source : split(sources, ' ')) {
    library.add(fmt::format("{0}({1}) -> {0}", type, source),
                [convert](const Arguments& a) { return convert(a[0]).at(a[0].span()); });
  }
}

}  // namespace

Value checkedTimestamp(Time time) {
  constexpr int64_t kFirstSecond = -62'135'596'800;
  constexpr int64_t kLastSecond = 253'402'300'799;
  if (time.seconds < kFirstSecond || time.seconds > kLastSecond)
    return Value::error("the time is out of range");
  return Value::timestamp(time);
}

void addConversions(Library& library) {
  addConversion(library, "int", "uint double string timestamp", toInt);
  addConversion(library, "uint", "int double string", toUint);
  addConversion(library, "double", "int uint string", toDouble);
  addConversion(library, "bool", "string", toBool);
  addConversion(library, "string", "bool int uint double bytes timestamp duration IP CIDR URL Semver",
                toString);
  addConversion(library, "bytes", "string", toBytes);
  addConversion(library, "timestamp", "string int", toTimestamp);
  addConversion(library, "duration", "string", toDuration);
  library.add("dyn(dyn) -> dyn", [](const Arguments& a) { return a[0]; }, Lists::AsIs);
  library.add(
      "type(dyn) -> type", [](const Arguments& a) { return Value::type(a[0].typeName()); }, Lists::AsIs);
}

}  // namespace etcdlint::cel
