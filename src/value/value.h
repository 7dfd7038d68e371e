#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/time.h"
#include "value/text.h"

// Value is the one tree type for all data: parsed documents, the fields of the model, and the results of
// expressions. Each value knows its location in the input. Values are immutable, so threads may share them;
// but a record that a value points to belongs to one thread.
namespace etcdlint {

class Record;
class Value;

// Returns the name of a record's type, such as "Node". It is defined in record.cc.
std::string_view typeNameOf(const Record& record);

using Values = std::vector<Value>;
using Entry = std::pair<Value, Value>;
using Entries = std::vector<Entry>;

// The ids of missing evidence, from data/evidence/kinds.yaml. The ids are sorted and unique.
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

// An immutable tree that is cheap to copy. Accessors never fail: on a value of another kind they return zero
// or an empty result, so code that reads an untrusted document need not test each step.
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
  // Returns a value that points to the record, which must outlive it. A null pointer gives null.
  static Value record(const Record* record);
  static Value unknown(Missing missing);
  static Value unknown(std::string_view missing);
  static Value error(std::string_view message);
  // Returns a list. If `missing` is not empty, the list is partial: it may have more items than these.
  static Value list(Values items, Missing missing = {});
  // Returns a map. If two entries have equal keys, it keeps the first one's position and the last one's
  // value.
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
  // Returns true if the value is not null, unknown or an error.
  bool isPresent() const { return !isNull() && !isUnknown() && !isError(); }
  bool isPartial() const { return is(Kind::List) && !missing().empty(); }

  int64_t asInt() const;    // Int, or a Duration's nanoseconds.
  uint64_t asUint() const;  // Uint, or an Int that is not negative.
  double asDouble() const;  // Any number.
  Time asTime() const;
  const Record* asRecord() const;
  const std::string& str() const;  // String, Bytes, Opaque, a Type's name, an Error's message.
  const Values& items() const;     // A List's items, or an Optional's zero or one item.
  const Entries& entries() const;
  const Missing& missing() const;  // Unknown, or a partial List.
  std::string typeName() const;    // The name of the type in CEL.

  // Returns a map's entry for the key, or null. Equal numbers of different kinds are the same key.
  const Entry* find(const Value& key) const;
  const Entry* find(std::string_view key) const;
  // Returns a map's value for the key. An absent key gives null, with the map's location. Indexing an unknown
  // value gives that unknown value.
  Value operator[](std::string_view key) const;

  const Span& span() const { return span_; }
  Value at(Span span) const&;
  Value at(Span span) &&;
  // Returns a substring of this string. Its location is that of the substring if the source contains it
  // literally, and otherwise that of the whole string.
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

// Returns the content of a string as a Text whose spans map back to the original file.
TextPtr textOf(const Value& string);

// Returns the text of a span as a string with that location.
Value stringAt(const Span& span);
// Returns a map with these string keys. Null values are omitted.
Value mapOf(std::initializer_list<std::pair<std::string_view, Value>> fields);
Value stringList(const std::vector<std::string>& strings);

}  // namespace etcdlint
