#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/time.h"
#include "value/text.h"

namespace etcdlint {

class Record;
class Value;

using Values = std::vector<Value>;
using Entry = std::pair<Value, Value>;
using Entries = std::vector<Entry>;

// The names of absent evidence, such as "the member list". Sorted, without repeats.
using Missing = std::vector<std::string>;
void addMissing(Missing& into, const Missing& more);

enum class Kind : uint8_t {
  Null,
  Bool,
  Int,
  Uint,
  Double,
  String,
  Bytes,
  List,
  Map,
  Timestamp,
  Duration,
  Type,
  Optional,
  Opaque,   // A named type held as its canonical text: an IP, a CIDR, a URL, ...
  Record,   // An object of the model.
  Unknown,  // The evidence for this value is absent, redacted or masked.
  Error,
};

// An immutable tree that is cheap to copy. Accessors never fail: on a value of another kind they give
// zero or nothing, so code that reads a foreign document need not test each step.
class Value {
 public:
  Value() = default;  // Null.

  static Value boolean(bool value);
  static Value integer(int64_t value);
  static Value unsignedInteger(uint64_t value);
  static Value real(double value);
  static Value string(std::string_view text);
  static Value bytes(std::string_view bytes);
  static Value timestamp(Time time);
  static Value duration(int64_t nanos);
  static Value type(std::string_view name);
  static Value opaque(std::string_view typeName, std::string_view text);
  static Value some(Value content);
  static Value none();
  // The record must outlive the value. A null pointer gives null.
  static Value record(const Record* record);
  static Value unknown(Missing missing);
  static Value unknown(std::string_view missing);
  static Value error(std::string_view message);
  // The list is partial if `missing` names anything: it may have more items than these.
  static Value list(Values items, Missing missing = {});
  // Of two entries with equal keys, the later value stands in the earlier place.
  static Value map(Entries entries);

  Kind kind() const { return kind_; }
  bool is(Kind kind) const { return kind_ == kind; }
  bool isNull() const { return is(Kind::Null); }
  bool isUnknown() const { return is(Kind::Unknown); }
  bool isError() const { return is(Kind::Error); }
  bool isString() const { return is(Kind::String); }
  bool isNumber() const { return is(Kind::Int) || is(Kind::Uint) || is(Kind::Double); }
  bool isTrue() const { return is(Kind::Bool) && bits_ != 0; }
  bool isFalse() const { return is(Kind::Bool) && bits_ == 0; }
  // Neither null, unknown nor an error.
  bool isPresent() const { return !isNull() && !isUnknown() && !isError(); }
  bool isPartial() const { return is(Kind::List) && !missing().empty(); }

  int64_t asInt() const;    // Int, or a Duration's nanoseconds.
  uint64_t asUint() const;  // Uint, or an Int that is not negative.
  double asDouble() const;  // Any number.
  Time asTime() const;
  const Record* asRecord() const;
  const std::string& str() const;  // String, Bytes, Opaque, a Type's name, an Error's message.
  const Values& items() const;     // List, or the one or no item of an Optional.
  const Entries& entries() const;
  const Missing& missing() const;  // Unknown, or a partial List.
  std::string typeName() const;    // As CEL names it.

  // A map's entry. Numbers of different kinds find each other.
  const Entry* find(const Value& key) const;
  const Entry* find(std::string_view key) const;
  // A map's value. Unknown stays unknown; what is absent is null and points at its parent.
  Value operator[](std::string_view key) const;

  const Span& span() const { return span_; }
  Value at(Span span) const&;
  Value at(Span span) &&;
  // A piece of this string, pointing at just that piece where the source spells it out.
  Value slice(std::string_view piece) const;

 private:
  Value(Kind kind, uint64_t bits, std::shared_ptr<const void> payload = nullptr)
      : kind_(kind), bits_(bits), payload_(std::move(payload)) {}

  Kind kind_ = Kind::Null;
  int32_t nanos_ = 0;
  uint64_t bits_ = 0;
  std::shared_ptr<const void> payload_;
  Span span_;
};

// The content of a string, as a text whose spans lead back to the file.
TextPtr textOf(const Value& string);

// The text of a span, pointing at it.
Value stringAt(const Span& span);
// A map with these string keys. Null values are left out.
Value mapOf(std::initializer_list<std::pair<std::string_view, Value>> fields);
Value stringList(const std::vector<std::string>& strings);

}  // namespace etcdlint
