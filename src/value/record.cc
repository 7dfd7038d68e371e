#include "value/record.h"

#include <algorithm>

#include "base/strings.h"

namespace etcdlint {

namespace {

// Returns the part of a value from the input that does not have its declared type, and the name of that type.
std::optional<std::pair<Value, std::string_view>> findWrongType(const Value& value,
                                                                std::string_view declared) {
  if (!value.isPresent() || value.is(Kind::Record) || value.isError()) return std::nullopt;
  // A list that the model has built has no position, but its items can come from the input.
  if (!value.span() && !value.is(Kind::List)) return std::nullopt;
  const DeclaredType type(declared);
  if (value.span() && !type.matchesKindOf(value)) return std::pair(value, type.name);
  if (type.element.empty()) return std::nullopt;
  for (const Value& item : value.items()) {
    if (auto wrong = findWrongType(item, type.element)) return wrong;
  }
  return std::nullopt;
}

}  // namespace

DeclaredType::DeclaredType(std::string_view text) : isNullable(text.ends_with('?')) {
  if (isNullable) text.remove_suffix(1);
  const size_t open = text.find_first_of("<{");
  name = text.substr(0, open);
  if (open != std::string_view::npos) {
    const std::string_view inner = text.substr(open + 1, text.size() - open - 2);
    if (text[open] == '<') {
      element = inner;
    } else {
      values = split(inner, ',');
    }
  }
  isFlag = name == "flag";
  isGroup = name == "group";
  if (isFlag || isGroup) name = "string";
}

bool DeclaredType::matchesKindOf(const Value& value) const {
  if (name == "dyn") return true;
  if (value.isNull()) return isNullable;
  if (value.is(Kind::Timestamp)) return name == "timestamp";
  if (value.is(Kind::Duration)) return name == "duration";
  return value.typeName() == name;
}

std::string_view typeNameOf(const Record& record) { return record.type().name; }

const Field* RecordType::find(std::string_view fieldName) const {
  const auto found = std::ranges::find(fields, fieldName, &Field::name);
  return found == fields.end() ? nullptr : &*found;
}

std::vector<std::string> RecordType::fieldNames() const {
  std::vector<std::string> names;
  names.reserve(fields.size());
  for (const Field& field : fields) names.emplace_back(field.name);
  return names;
}

const Value& Record::get(const Field& field) const {
  const std::vector<Field>& fields = type().fields;
  computed_.resize(fields.size());
  std::optional<Value>& slot = computed_[static_cast<size_t>(&field - fields.data())];
  if (slot) return *slot;
  slot = field.compute(*this, Value());
  if (const auto wrong = findWrongType(*slot, field.type))
    slot = replaceWrongType(wrong->first, wrong->second);
  return *slot;
}

}  // namespace etcdlint
