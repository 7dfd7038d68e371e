#pragma once

#include <optional>

#include "value/value.h"

// Helpers that combine unknown and failed operands into one result. An Obstacles object belongs to the thread
// that evaluates the expression.

namespace etcdlint::cel {

// Collects the operands that were unknown or failed. An unknown takes priority over an error, because the
// missing evidence might have prevented the error.
class Obstacles {
 public:
  // Records `value` and returns true if it is unknown or an error.
  bool add(const Value& value) {
    if (value.isUnknown()) addMissing(missing_, value.missing());
    if (value.isError() && !error_.isError()) error_ = value;
    return value.isUnknown() || value.isError();
  }

  // Works like add(), and also treats any value other than a bool as an error.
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

// Returns a map of these entries, or an error if a key is invalid or repeated.
inline Value checkedMap(Entries entries) {
  for (const Entry& entry : entries) {
    const Value& key = entry.first;
    if (!key.isString() && !key.is(Kind::Bool) && !key.is(Kind::Int) && !key.is(Kind::Uint)) {
      return Value::error("a map's key cannot be " + key.typeName());
    }
  }
  const size_t count = entries.size();
  const Value map = Value::map(std::move(entries));
  return map.entries().size() == count ? map : Value::error("the map has a duplicate key");
}

}  // namespace etcdlint::cel
