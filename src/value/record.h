#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "value/value.h"

// Records are the typed objects that rules see, such as a node or a certificate. A RecordType is immutable
// and may be shared between threads. A Record caches its fields, so it belongs to one thread.

namespace etcdlint {

// Declares one field or one-argument method of a record, for the evaluator, the type checker and the model
// reference. `type` and `parameter` are written as follows:
//
//   bool, int, uint, double, string, timestamp, duration
//   Node              a record
//   map, dyn          a map or any value, whose content is not checked
//   list<T>           a list
//   T?                a T or null; any value may be unknown, which needs no mark
//   string{a,b,c}     a string with one of these values; use no spaces, and write the empty one as in {,a}
//   flag              a string that is the name of an etcd flag, without the leading dashes
//   group             a string that names a capture group of the receiver's signature
struct Field {
  std::string_view name;
  std::string_view type;
  std::string_view doc;
  std::string_view parameter;  // A method's argument type; empty for a field.
  std::function<Value(const Record&, const Value& argument)> compute;

  bool isMethod() const { return !parameter.empty(); }
};

// A type as a Field writes it, split into its parts. The views point into the parsed text.
struct DeclaredType {
  explicit DeclaredType(std::string_view text);

  // Returns whether a value that is not unknown has this type. It does not look at a list's items, or at
  // which string a value is.
  bool matchesKindOf(const Value& value) const;

  std::string_view name;  // "list" for a list, and "string" for every kind of string.
  bool isNullable = false;
  bool isFlag = false;
  bool isGroup = false;
  std::string_view element;              // The type of a list's items.
  std::vector<std::string_view> values;  // The values of an enumerated string.
};

struct RecordType {
  std::string_view name;
  std::string_view doc;
  std::vector<Field> fields;

  const Field* find(std::string_view fieldName) const;
  std::vector<std::string> fieldNames() const;
};

using Schema = std::vector<const RecordType*>;

// An object whose fields are computed on first use. Records refer to each other freely, so they all have one
// owner, which must outlive every Value made from them.
class Record {
 public:
  Record() = default;
  Record(const Record&) = delete;
  Record& operator=(const Record&) = delete;
  virtual ~Record() = default;

  virtual const RecordType& type() const = 0;
  // Returns the text that names the record in a message. Evidence about the record points at its span.
  virtual Value label() const = 0;

  // Returns a field's value, and computes it on first use. `field` must belong to this record's type.
  const Value& get(const Field& field) const;

 protected:
  // Returns what to use in place of a value from the input that does not have its field's type.
  virtual Value replaceWrongType(const Value& wrong, std::string_view /*expected*/) const { return wrong; }

 private:
  mutable std::vector<std::optional<Value>> computed_;
};

// Declares the fields of record class R. A getter is a data member, a member function or a lambda.
template <typename R>
struct FieldsOf {
  template <typename Getter>
  static Field field(std::string_view name, std::string_view type, std::string_view doc, Getter getter) {
    return {name, type, doc, "", [getter](const Record& record, const Value&) -> Value {
              return std::invoke(getter, static_cast<const R&>(record));
            }};
  }

  template <typename Method>
  static Field method(std::string_view name, std::string_view parameter, std::string_view type,
                      std::string_view doc, Method call) {
    return {name, type, doc, parameter, [call](const Record& record, const Value& argument) -> Value {
              return std::invoke(call, static_cast<const R&>(record), argument);
            }};
  }
};

// Returns the record of class R in `value`, or null if it holds none.
template <typename R>
const R* recordIn(const Value& value) {
  return dynamic_cast<const R*>(value.asRecord());
}

}  // namespace etcdlint
