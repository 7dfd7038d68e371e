#include "cel/functions.h"

namespace etcdlint::cel {
namespace {

bool isZero(const Value& value) {
  if (value.is(Kind::Record) || value.is(Kind::Timestamp) || value.isTrue()) return false;
  return value.asInt() == 0 && value.asDouble() == 0 && value.str().empty() && value.items().empty() &&
         value.entries().empty();
}

bool hasValue(const Value& optional) { return !optional.items().empty(); }

Value endOf(const Value& list, bool last) {
  if (list.items().empty()) return Value::none();
  const Value& item = last ? list.items().back() : list.items().front();
  return item.isUnknown() ? item : Value::some(item);
}

Value unwrap(const Arguments& a) {
  Values present;
  for (const Value& item : a[0].items()) {
    if (!item.is(Kind::Optional))
      return Value::error("the list contains " + item.typeName() + ", not an optional");
    if (hasValue(item)) present.push_back(item.items().front());
  }
  return Value::list(std::move(present));
}

}  // namespace

// The evaluator handles `or` and `orValue` on an optional that has a value, so these handle only an empty
// one.
void addOptionalFunctions(Library& library) {
  const auto add = [&library](std::string_view signature, Implementation implementation) {
    library.add(signature, std::move(implementation), Lists::AsIs);
  };
  add("optional.none() -> optional<T>", [](const Arguments&) { return Value::none(); });
  add("optional.of(T) -> optional<T>", [](const Arguments& a) { return Value::some(a[0]); });
  add("<optional>.hasValue() -> bool", [](const Arguments& a) { return Value::boolean(hasValue(a[0])); });
  add("<optional<T>>.or(optional<T>) -> optional<T>", [](const Arguments& a) { return a[1]; });
  add("<optional<T>>.orValue(T) -> T",
      [](const Arguments& a) { return a[1].span() ? a[1] : a[1].at(a[0].span()); });
  add("<optional<T>>.value() -> T", [](const Arguments& a) {
    return hasValue(a[0]) ? a[0].items().front() : Value::error("the optional has no value");
  });
  library.add(
      "optional.ofNonZeroValue(T) -> optional<T>",
      [](const Arguments& a) { return isZero(a[0]) ? Value::none() : Value::some(a[0]); }, Lists::Counted);
  library.add(
      "<list<T>>.first() -> optional<T>", [](const Arguments& a) { return endOf(a[0], false); },
      Lists::Counted);
  library.add(
      "<list<T>>.last() -> optional<T>", [](const Arguments& a) { return endOf(a[0], true); },
      Lists::Counted);
  library.add("optional.unwrap(list<optional<T>>) -> list<T>", unwrap);
  library.add("<list<optional<T>>>.unwrapOpt() -> list<T>", unwrap);
}

}  // namespace etcdlint::cel
