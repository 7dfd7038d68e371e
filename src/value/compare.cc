#include "value/compare.h"

namespace etcdlint {
namespace {

std::partial_ordering orderNumbers(const Value& a, const Value& b) {
  if (a.is(Kind::Double) || b.is(Kind::Double)) return a.asDouble() <=> b.asDouble();
  if (a.asInt() < 0 || b.asInt() < 0) return a.asInt() <=> b.asInt();
  return a.asUint() <=> b.asUint();
}

Value unlessMissing(bool answer, Missing missing) {
  return missing.empty() ? Value::boolean(answer) : Value::unknown(std::move(missing));
}

Value equalItems(const Value& a, const Value& b) {
  Missing missing = a.missing();
  addMissing(missing, b.missing());
  if (!missing.empty()) return Value::unknown(missing);
  if (a.items().size() != b.items().size()) return Value::boolean(false);
  for (size_t i = 0; i < a.items().size(); ++i) {
    const Value same = equals(a.items()[i], b.items()[i]);
    if (same.isFalse()) return Value::boolean(false);
    addMissing(missing, same.missing());
  }
  return unlessMissing(true, missing);
}

Value equalEntries(const Value& a, const Value& b) {
  if (a.entries().size() != b.entries().size()) return Value::boolean(false);
  Missing missing;
  for (const auto& [key, value] : a.entries()) {
    const Entry* other = b.find(key);
    const Value same = other != nullptr ? equals(value, other->second) : Value::boolean(false);
    if (same.isFalse()) return Value::boolean(false);
    addMissing(missing, same.missing());
  }
  return unlessMissing(true, missing);
}

}  // namespace

Value equals(const Value& a, const Value& b) {
  if (a.isUnknown() || b.isUnknown()) {
    Missing missing = a.missing();
    addMissing(missing, b.missing());
    return Value::unknown(missing);
  }
  if (const auto ordering = order(a, b)) return Value::boolean(std::is_eq(*ordering));
  if (a.kind() != b.kind()) return Value::boolean(false);
  switch (a.kind()) {
    case Kind::List:
    case Kind::Optional: return equalItems(a, b);
    case Kind::Map: return equalEntries(a, b);
    case Kind::Record: return Value::boolean(a.asRecord() == b.asRecord());
    default: return Value::boolean(a.str() == b.str() && a.typeName() == b.typeName());
  }
}

Value listContains(const Value& list, const Value& item) {
  Missing missing = list.missing();
  if (item.isUnknown()) addMissing(missing, item.missing());
  for (const Value& candidate : list.items()) {
    const Value same = equals(candidate, item);
    if (same.isTrue()) return Value::boolean(true);
    addMissing(missing, same.missing());
  }
  return unlessMissing(false, missing);
}

std::optional<std::partial_ordering> order(const Value& a, const Value& b) {
  if (a.isNumber() && b.isNumber()) return orderNumbers(a, b);
  if (a.kind() != b.kind()) return std::nullopt;
  switch (a.kind()) {
    case Kind::Bool: return static_cast<int>(a.isTrue()) <=> static_cast<int>(b.isTrue());
    case Kind::String:
    case Kind::Bytes: return a.str() <=> b.str();
    case Kind::Timestamp: return a.asTime() <=> b.asTime();
    case Kind::Duration: return a.asInt() <=> b.asInt();
    default: return std::nullopt;
  }
}

}  // namespace etcdlint
