#pragma once

#include <optional>
#include <vector>

#include "value/record.h"

// The base class of the model's records, and helpers for lists of records that keep track of missing
// evidence. A record and its LazyValues cache without locks, so they belong to the thread that owns their
// Cluster.
namespace etcdlint {

class Cluster;

// Adds a problem at a value of the input that has the wrong type, and returns an unknown to use in its place.
Value reportWrongType(const Cluster& cluster, const Value& wrong, std::string_view expected);

// The base of every record in the model. R declares its fields in a static `recordType()`.
template <typename R>
struct ModelRecord : Record {
  explicit ModelRecord(const Cluster& owner) : cluster(owner) {}
  const RecordType& type() const override { return R::recordType(); }
  Value self() const { return Value::record(this); }

  const Cluster& cluster;

 protected:
  Value replaceWrongType(const Value& wrong, std::string_view expected) const override {
    return reportWrongType(cluster, wrong, expected);
  }
};

// A value that is computed when it is first asked for.
class LazyValue {
 public:
  template <typename Compute>
  const Value& get(const Compute& compute) const {
    if (!value_) value_ = compute();
    return *value_;
  }

 private:
  mutable std::optional<Value> value_;
};

// Returns the records in a list, or none if the list is unknown.
template <typename R>
std::vector<const R*> recordsIn(const Value& list) {
  std::vector<const R*> records;
  for (const Value& item : list.items()) {
    if (const R* record = recordIn<R>(item)) records.push_back(record);
  }
  return records;
}

// Returns the first record for which `matches` is true. If there is none, the result is unknown if the list
// is partial or any match was unknown, and null otherwise.
template <typename R, typename Matches>
Value findRecord(const Value& list, Matches matches) {
  Missing missing = list.missing();
  for (const R* record : recordsIn<R>(list)) {
    const Value answer = matches(*record);
    if (answer.isTrue()) return record->self();
    addMissing(missing, answer.missing());
  }
  return missing.empty() ? Value().at(list.span()) : Value::unknown(missing);
}

// Returns the records that `keeps` accepts. The result is partial if `list` is.
template <typename R, typename Keeps>
Value filterRecords(const Value& list, Keeps keeps) {
  Values kept;
  for (const R* record : recordsIn<R>(list)) {
    if (keeps(*record)) kept.push_back(record->self());
  }
  return Value::list(std::move(kept), list.missing()).at(list.span());
}

// Returns the result of `get` on the record in `value`. Null and unknown are returned unchanged.
template <typename R, typename Getter>
Value through(const Value& value, Getter get) {
  const R* record = recordIn<R>(value);
  return record != nullptr ? Value(std::invoke(get, *record)) : value;
}

// Builds a list from values of which some may be absent.
class ListBuilder {
 public:
  // Appends the item. Null is omitted, and unknown makes the list partial.
  void add(const Value& item) {
    if (item.isPresent()) items_.push_back(item);
    if (item.isUnknown()) addGapOf(item);
  }

  void addAll(const Value& list) {
    items_.insert(items_.end(), list.items().begin(), list.items().end());
    addGapOf(list);
  }

  // Makes the list partial if `value` is unknown or partial.
  void addGapOf(const Value& value) { addMissing(missing_, value.missing()); }

  Value build() { return Value::list(std::move(items_), std::move(missing_)); }

 private:
  Values items_;
  Missing missing_;
};

// Turns null into unknown. Use it for evidence that should exist, whose absence proves nothing.
inline Value orUnknown(const Value& value, std::string_view missing) {
  return value.isNull() ? Value::unknown(missing) : value;
}

// Returns the number, or 0 if it is absent. Kubernetes and etcdctl omit a number that is zero.
inline Value orZero(const Value& number) {
  return number.isUnknown() ? number : Value::integer(number.asInt()).at(number.span());
}

// Returns the string, or "" if it is absent. Kubernetes and etcdctl omit a string that is empty.
inline Value textOrEmpty(const Value& text) { return Value::string(text.str()).at(text.span()); }

inline Value textOrNull(const std::string& text) { return text.empty() ? Value() : Value::string(text); }
inline Value timeOrNull(const std::optional<Time>& time) { return time ? Value::timestamp(*time) : Value(); }

// Returns an RFC 3339 string as a timestamp with the same span, or null for any other value.
inline Value timestampOf(const Value& text) { return timeOrNull(parseRfc3339(text.str())).at(text.span()); }

// Returns `answer` with the span of `source`, or unknown if `source` is unknown.
inline Value derivedBool(const Value& source, bool answer) {
  return source.isUnknown() ? source : Value::boolean(answer).at(source.span());
}

}  // namespace etcdlint
