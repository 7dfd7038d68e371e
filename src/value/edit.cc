#include "value/edit.h"

#include <span>

namespace etcdlint {
namespace {

Value withFieldAt(const Value& map, std::span<const std::string_view> path, const Value& field) {
  if (path.empty()) return field;
  const Value inner = withFieldAt(map[path.front()], path.subspan(1), field);
  Entries entries = map.entries();
  if (inner.isNull()) {
    std::erase_if(entries, [&path](const Entry& entry) { return entry.first.str() == path.front(); });
  } else {
    entries.emplace_back(Value::string(path.front()).at(inner.span()), inner);
  }
  return Value::map(std::move(entries)).at(map.span());
}

}  // namespace

Value withField(const Value& map, std::initializer_list<std::string_view> path, const Value& field) {
  return withFieldAt(map, {path.begin(), path.size()}, field);
}

Value withStrings(const Value& value, const std::function<Value(const Value&)>& change) {
  if (value.isString()) return change(value);
  if (value.is(Kind::List)) {
    Values items = value.items();
    for (Value& item : items) item = withStrings(item, change);
    return Value::list(std::move(items), value.missing()).at(value.span());
  }
  if (!value.is(Kind::Map)) return value;
  Entries entries = value.entries();
  for (Entry& entry : entries) entry.second = withStrings(entry.second, change);
  return Value::map(std::move(entries)).at(value.span());
}

Value mergedMaps(const Value& first, const Value& second) {
  if (!first.is(Kind::Map) || !second.is(Kind::Map)) return second.isNull() ? first : second;
  Entries entries = first.entries();
  entries.insert(entries.end(), second.entries().begin(), second.entries().end());
  return Value::map(std::move(entries)).at(second.span());
}

}  // namespace etcdlint
