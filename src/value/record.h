#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "value/value.h"

namespace etcdlint {

// One field or one-argument method of a record: its only declaration, for rules and for the reference.
struct Field {
  std::string_view name;
  std::string_view type;  // "string", "Node", "list<Node>"; a trailing `?` says that it may be null.
  std::string_view doc;
  std::string_view parameter;  // A method's argument type; empty for a field.
  std::function<Value(const Record&, const Value& argument)> compute;

  bool isMethod() const { return !parameter.empty(); }
};

struct RecordType {
  std::string_view name;
  std::string_view doc;
  std::vector<Field> fields;

  const Field* find(std::string_view fieldName) const;
  std::vector<std::string> fieldNames() const;
};

using Schema = std::vector<const RecordType*>;

// An object whose fields are computed on first use. Records refer to each other freely, so they have
// one owner that outlives every Value made from them.
class Record {
 public:
  Record() = default;
  Record(const Record&) = delete;
  Record& operator=(const Record&) = delete;
  virtual ~Record() = default;

  virtual const RecordType& type() const = 0;
  // What stands for the record in a message. Its span is where evidence points.
  virtual Value label() const = 0;

  // `field` must be one of this record's type.
  const Value& get(const Field& field) const;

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

// The record of class R in `value`, if it holds one.
template <typename R>
const R* recordIn(const Value& value) {
  return dynamic_cast<const R*>(value.asRecord());
}

}  // namespace etcdlint
