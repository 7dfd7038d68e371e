#include "value/record.h"

#include <algorithm>

namespace etcdlint {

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
  if (!slot) slot = field.compute(*this, Value());
  return *slot;
}

}  // namespace etcdlint
