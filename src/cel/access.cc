#include "cel/access.h"

#include <fmt/core.h>

#include <cmath>

#include "value/print.h"
#include "value/record.h"

namespace etcdlint::cel {
namespace {

// Returns the item with this key, nothing if there is none, or an error if the key has the wrong type.
std::optional<Value> lookUp(const Value& container, const Value& key) {
  if (container.is(Kind::Map)) {
    const Entry* entry = container.find(key);
    return entry != nullptr ? std::optional(entry->second) : std::nullopt;
  }
  if (const Record* record = container.asRecord(); record != nullptr && key.isString()) {
    const Field* field = record->type().find(key.str());
    if (field != nullptr && !field->isMethod()) return record->get(*field);
    return Value::error(fmt::format("{} has no field '{}'", record->type().name, key.str()));
  }
  const double index = key.asDouble();
  if (container.is(Kind::List) && key.isNumber() && index == std::trunc(index)) {
    if (container.isPartial()) return Value::unknown(container.missing());
    if (index < 0 || index >= static_cast<double>(container.items().size())) return std::nullopt;
    return container.items()[static_cast<size_t>(index)];
  }
  return Value::error(fmt::format("cannot read '{}' from {}", toProse(key),
                                  container.isNull() ? "null" : container.typeName()));
}

}  // namespace

Value access(const Value& container, const Value& key, bool isOptional) {
  if (container.is(Kind::Optional)) {
    return container.items().empty() ? container : access(container.items().front(), key, true);
  }
  const auto found = lookUp(container, key);
  if (!found) {
    const std::string_view what = container.is(Kind::List) ? "index" : "key";
    return (isOptional ? Value::none() : Value::error(fmt::format("no such {}: {}", what, toProse(key))))
        .at(container.span());
  }
  if (!isOptional || found->isUnknown() || found->isError()) return *found;
  const bool isUnset = container.is(Kind::Record) && found->isNull();
  return isUnset ? Value::none().at(found->span()) : Value::some(*found);
}

Value hasField(const Value& container, const Value& name) {
  const Value found = access(container, name, true);
  return found.is(Kind::Optional) ? Value::boolean(!found.items().empty()) : found;
}

}  // namespace etcdlint::cel
