#include <fmt/format.h>
#include <re2/re2.h>

#include "base/strings.h"
#include "cel/comparable.h"

namespace etcdlint::cel {
namespace {

// A quantity in billionths, which is the smallest unit in Kubernetes.
__extension__ using Nanos = __int128;

constexpr Nanos kOne = 1'000'000'000;
constexpr Nanos kLimit = kOne * kOne * kOne * kOne;

// Rounds away from zero, as Kubernetes does.
std::optional<Nanos> scaled(Nanos digits, int64_t powerOfTen) {
  for (; powerOfTen > 0 && digits <= kLimit; --powerOfTen) digits *= 10;
  for (; powerOfTen < 0; ++powerOfTen) digits = (digits + 9) / 10;
  return digits <= kLimit ? std::optional(digits) : std::nullopt;
}

std::optional<Nanos> parseQuantity(const std::string& text) {
  static const RE2 pattern(R"(([+-]?)(\d*)(?:\.(\d*))?(?:([KMGTPE])i|[eE]([+-]?\d{1,3})|([numkMGTPE]))?)");
  std::string sign;
  std::string whole;
  std::string fraction;
  std::string binary;
  std::string exponent;
  std::string decimal;
  if (!RE2::FullMatch(text, pattern, &sign, &whole, &fraction, &binary, &exponent, &decimal) ||
      (whole + fraction).empty()) {
    return std::nullopt;
  }
  Nanos digits = 0;
  for (const char digit : whole + fraction) {
    digits = digits * 10 + (digit - '0');
    if (digits > kLimit) return std::nullopt;
  }
  const size_t binaryPower = binary.empty() ? 0 : std::string_view(" KMGTPE").find(binary);
  if (__builtin_mul_overflow(digits, int64_t{1} << (10 * binaryPower), &digits)) return std::nullopt;
  const auto thousands =
      static_cast<int64_t>(std::string_view("num kMGTPE").find(decimal.empty() ? " " : decimal));
  const auto nanos = scaled(
      digits, 3 * thousands + static_cast<int64_t>(parseDouble(exponent).value_or(0)) - std::ssize(fraction));
  return nanos && sign == "-" ? -*nanos : nanos;
}

Value valueOf(Nanos nanos) {
  if (nanos > kLimit || nanos < -kLimit) return Value::error("the quantity is out of range");
  const bool isWhole = nanos % kOne == 0;
  return Value::opaque("kubernetes.Quantity",
                       fmt::format("{}{}", isWhole ? nanos / kOne : nanos, isWhole ? "" : "n"));
}

Nanos nanosOf(const Value& value) {
  return value.is(Kind::Int) ? value.asInt() * kOne : parseQuantity(value.str()).value_or(0);
}

}  // namespace

void addQuantityFunctions(Library& library) {
  library.add("isQuantity(string) -> bool",
              [](const Arguments& a) { return Value::boolean(parseQuantity(a[0].str()).has_value()); });
  library.add("quantity(string) -> Quantity", [](const Arguments& a) {
    const auto nanos = parseQuantity(a[0].str());
    return nanos ? valueOf(*nanos).at(a[0].span())
                 : Value::error(fmt::format("'{}' is not a quantity", a[0].str()));
  });
  library.add("<Quantity>.isInteger() -> bool",
              [](const Arguments& a) { return Value::boolean(parseInt(a[0].str()).has_value()); });
  library.add("<Quantity>.asInteger() -> int", [](const Arguments& a) {
    const auto whole = parseInt(a[0].str());
    return whole ? Value::integer(*whole) : Value::error("the quantity is not an int");
  });
  library.add("<Quantity>.asApproximateFloat() -> double",
              [](const Arguments& a) { return Value::real(static_cast<double>(nanosOf(a[0])) / 1e9); });
  for (const std::string_view signature : {"<Quantity>.sign() -> int", "sign(Quantity) -> int"}) {
    library.add(signature, [](const Arguments& a) {
      const Nanos nanos = nanosOf(a[0]);
      return Value::integer(nanos < 0 ? -1 : nanos > 0 ? 1 : 0);
    });
  }
  for (const std::string type : {"Quantity", "int"}) {
    library.add("<Quantity>.add(" + type + ") -> Quantity",
                [](const Arguments& a) { return valueOf(nanosOf(a[0]) + nanosOf(a[1])); });
    library.add("<Quantity>.sub(" + type + ") -> Quantity",
                [](const Arguments& a) { return valueOf(nanosOf(a[0]) - nanosOf(a[1])); });
  }
  addComparisons(library, "Quantity",
                 [](const Value& a, const Value& b) { return nanosOf(a) <=> nanosOf(b); });
}

}  // namespace etcdlint::cel
