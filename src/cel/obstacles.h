#pragma once

#include <optional>

#include "value/value.h"

namespace etcdlint::cel {

// Gathers the operands that were unknown or failed. Unknown outranks an error, because the missing
// evidence might have avoided it.
class Obstacles {
 public:
  // False if `value` is an ordinary one.
  bool add(const Value& value) {
    if (value.isUnknown()) addMissing(missing_, value.missing());
    if (value.isError() && !error_.isError()) error_ = value;
    return value.isUnknown() || value.isError();
  }

  // As `add`, and anything but a bool is an error too.
  bool addCondition(const Value& value) {
    if (value.is(Kind::Bool)) return false;
    return add(value) || add(Value::error("expected a bool, found " + value.typeName()));
  }

  void addGap(const Missing& missing) { addMissing(missing_, missing); }

  explicit operator bool() const { return !missing_.empty() || error_.isError(); }

  Value result() const { return missing_.empty() ? error_ : Value::unknown(missing_); }
  Value resultOr(const Value& ordinary) const { return *this ? result() : ordinary; }

 private:
  Missing missing_;
  Value error_;
};

// A map from entries that an expression computed, or an error for a bad or repeated key.
inline Value checkedMap(Entries entries) {
  for (const Entry& entry : entries) {
    const Value& key = entry.first;
    if (!key.isString() && !key.is(Kind::Bool) && !key.is(Kind::Int) && !key.is(Kind::Uint)) {
      return Value::error("a map's key cannot be " + key.typeName());
    }
  }
  const size_t count = entries.size();
  const Value map = Value::map(std::move(entries));
  return map.entries().size() == count ? map : Value::error("the map has a key twice");
}

}  // namespace etcdlint::cel
