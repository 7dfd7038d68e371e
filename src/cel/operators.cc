#include <fmt/core.h>

#include "cel/functions.h"
#include "value/compare.h"

namespace etcdlint::cel {
namespace {

// Returns the result, or nothing on overflow. The divisor must not be zero.
template <typename Integer>
std::optional<Integer> compute(char symbol, Integer a, Integer b) {
  Integer result{};
  bool overflows = false;
  if (symbol == '+') {
    overflows = __builtin_add_overflow(a, b, &result);
  } else if (symbol == '-') {
    overflows = __builtin_sub_overflow(a, b, &result);
  } else if (symbol == '*') {
    overflows = __builtin_mul_overflow(a, b, &result);
  } else {
    if constexpr (std::is_signed_v<Integer>) overflows = a == INT64_MIN && b == -1;
    if (!overflows) result = symbol == '/' ? a / b : a % b;
  }
  return overflows ? std::nullopt : std::optional(result);
}

template <typename Integer>
Value arithmetic(char symbol, Integer a, Integer b, Value (*wrap)(Integer)) {
  if (b == 0 && (symbol == '/' || symbol == '%')) return Value::error("division by zero");
  const auto result = compute(symbol, a, b);
  return result ? wrap(*result) : Value::error("the result is out of range");
}

Value shifted(Time time, int64_t nanos, int64_t direction) {
  const int64_t fraction = time.nanos + direction * (nanos % kNanosPerSecond) + kNanosPerSecond;
  return checkedTimestamp(
      {time.seconds + direction * (nanos / kNanosPerSecond) + fraction / kNanosPerSecond - 1,
       static_cast<int32_t>(fraction % kNanosPerSecond)});
}

Value between(Time later, Time earlier) {
  const auto nanos = compute('*', later.seconds - earlier.seconds, kNanosPerSecond);
  if (!nanos) return Value::error("the result is out of range");
  return arithmetic<int64_t>('+', *nanos, later.nanos - earlier.nanos, Value::duration);
}

Value concatenate(const Arguments& a) {
  a.budget.spend(a[0].items().size() + a[1].items().size());
  Values items = a[0].items();
  items.insert(items.end(), a[1].items().begin(), a[1].items().end());
  Missing missing = a[0].missing();
  addMissing(missing, a[1].missing());
  return Value::list(std::move(items), std::move(missing));
}

Value paidEquals(const Arguments& a) {
  if (a[0].kind() == a[1].kind()) a.budget.spendOnWhole(a[0]);
  return equals(a[0], a[1]);
}

void addArithmetic(Library& library) {
  for (const char symbol : std::string_view("+-*/%")) {
    library.add(fmt::format("{}(int, int) -> int", symbol), [symbol](const Arguments& a) {
      return arithmetic(symbol, a[0].asInt(), a[1].asInt(), Value::integer);
    });
    library.add(fmt::format("{}(uint, uint) -> uint", symbol), [symbol](const Arguments& a) {
      return arithmetic(symbol, a[0].asUint(), a[1].asUint(), Value::unsignedInteger);
    });
  }
  const auto addReal = [&library](std::string_view signature, auto operation) {
    library.add(signature, [operation](const Arguments& a) {
      return Value::real(operation(a[0].asDouble(), a[1].asDouble()));
    });
  };
  addReal("+(double, double) -> double", std::plus<>());
  addReal("-(double, double) -> double", std::minus<>());
  addReal("*(double, double) -> double", std::multiplies<>());
  addReal("/(double, double) -> double", std::divides<>());
  library.add("-(int) -> int",
              [](const Arguments& a) { return arithmetic<int64_t>('-', 0, a[0].asInt(), Value::integer); });
  library.add("-(double) -> double", [](const Arguments& a) { return Value::real(-a[0].asDouble()); });
  library.add("+(string, string) -> string",
              [](const Arguments& a) { return Value::string(a[0].str() + a[1].str()); });
  library.add("+(bytes, bytes) -> bytes",
              [](const Arguments& a) { return Value::bytes(a[0].str() + a[1].str()); });
  library.add("+(list<T>, list<T>) -> list<T>", concatenate, Lists::AsIs);
}

void addTimeArithmetic(Library& library) {
  for (const char symbol : std::string_view("+-")) {
    library.add(fmt::format("{}(duration, duration) -> duration", symbol), [symbol](const Arguments& a) {
      return arithmetic(symbol, a[0].asInt(), a[1].asInt(), Value::duration);
    });
    library.add(fmt::format("{}(timestamp, duration) -> timestamp", symbol), [symbol](const Arguments& a) {
      return shifted(a[0].asTime(), a[1].asInt(), symbol == '+' ? 1 : -1);
    });
  }
  library.add("+(duration, timestamp) -> timestamp",
              [](const Arguments& a) { return shifted(a[1].asTime(), a[0].asInt(), 1); });
  library.add("-(timestamp, timestamp) -> duration",
              [](const Arguments& a) { return between(a[0].asTime(), a[1].asTime()); });
}

void addOrdering(Library& library, std::string_view symbol, bool (*holds)(std::partial_ordering)) {
  library.add(fmt::format("{}(O, O) -> bool", symbol), [symbol, holds](const Arguments& a) {
    if (const auto ordering = order(a[0], a[1])) return Value::boolean(holds(*ordering));
    return Value::error(
        fmt::format("'{}' does not apply to ({}, {})", symbol, a[0].typeName(), a[1].typeName()));
  });
}

}  // namespace

void addOperators(Library& library) {
  addArithmetic(library);
  addTimeArithmetic(library);
  addOrdering(library, "<", [](std::partial_ordering o) { return std::is_lt(o); });
  addOrdering(library, "<=", [](std::partial_ordering o) { return std::is_lteq(o); });
  addOrdering(library, ">", [](std::partial_ordering o) { return std::is_gt(o); });
  addOrdering(library, ">=", [](std::partial_ordering o) { return std::is_gteq(o); });
  library.add("!(bool) -> bool", [](const Arguments& a) { return Value::boolean(a[0].isFalse()); });
  library.add("==(E, E) -> bool", paidEquals, Lists::AsIs);
  library.add(
      "!=(E, E) -> bool",
      [](const Arguments& a) {
        const Value same = paidEquals(a);
        return same.isUnknown() ? same : Value::boolean(same.isFalse());
      },
      Lists::AsIs);
  library.add(
      "in(E, list<E>) -> bool",
      [](const Arguments& a) {
        a.budget.spendOnWhole(a[1]);
        return listContains(a[1], a[0]);
      },
      Lists::AsIs);
  library.add(
      "in(dyn, map) -> bool", [](const Arguments& a) { return Value::boolean(a[1].find(a[0]) != nullptr); },
      Lists::AsIs);
}

}  // namespace etcdlint::cel
