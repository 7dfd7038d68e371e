#include "read/document/packed.h"

#include <bit>
#include <utility>

namespace etcdlint {
namespace {

void packNumber(uint64_t number, std::string& bytes) {
  for (; number >= 0x80; number >>= 7U) bytes += static_cast<char>(number | 0x80U);
  bytes += static_cast<char>(number);
}

uint64_t unpackNumber(std::string_view& bytes) {
  uint64_t number = 0;
  for (unsigned shift = 0;; shift += 7) {
    const auto byte = static_cast<uint8_t>(bytes.at(0));
    bytes.remove_prefix(1);
    number |= uint64_t{byte & 0x7FU} << shift;
    if (byte < 0x80) return number;
  }
}

// Returns a scalar's bits or, for a string or a collection, its size.
uint64_t numberOf(const Value& value) {
  if (value.is(Kind::Int)) return static_cast<uint64_t>(value.asInt());
  if (value.is(Kind::Double)) return std::bit_cast<uint64_t>(value.asDouble());
  return value.isTrue() ? 1
                        : value.asUint() + value.str().size() + value.items().size() + value.entries().size();
}

void packValue(const Value& value, std::string& bytes) {
  for (const uint64_t number : {static_cast<uint64_t>(value.kind()), uint64_t{value.span().begin},
                                uint64_t{value.span().end}, numberOf(value)})
    packNumber(number, bytes);
  bytes += value.str();
  for (const Value& item : value.items()) packValue(item, bytes);
  for (const auto& [key, item] : value.entries()) {
    packValue(key, bytes);
    packValue(item, bytes);
  }
}

Value unpackValue(std::string_view& bytes, const TextPtr& text);

Value unpackContent(Kind kind, uint64_t number, std::string_view& bytes, const TextPtr& text) {
  switch (kind) {
    case Kind::Bool: return Value::boolean(number != 0);
    case Kind::Int: return Value::integer(static_cast<int64_t>(number));
    case Kind::Uint: return Value::unsignedInteger(number);
    case Kind::Double: return Value::real(std::bit_cast<double>(number));
    case Kind::String: return Value::string(std::exchange(bytes, bytes.substr(number)).substr(0, number));
    case Kind::List: {
      Values items(number);
      for (Value& item : items) item = unpackValue(bytes, text);
      return Value::list(std::move(items));
    }
    case Kind::Map: {
      Entries entries(number);
      for (auto& [key, item] : entries) {
        key = unpackValue(bytes, text);
        item = unpackValue(bytes, text);
      }
      return Value::map(std::move(entries));
    }
    default: return {};
  }
}

Value unpackValue(std::string_view& bytes, const TextPtr& text) {
  const auto kind = static_cast<Kind>(unpackNumber(bytes));
  const uint64_t begin = unpackNumber(bytes);
  const uint64_t end = unpackNumber(bytes);
  const uint64_t number = unpackNumber(bytes);
  return unpackContent(kind, number, bytes, text).at(spanOf(text, begin, end));
}

}  // namespace

std::string packDocument(const Value& document) {
  std::string bytes;
  packValue(document, bytes);
  return bytes;
}

Value unpackDocument(std::string_view bytes, const TextPtr& text) { return unpackValue(bytes, text); }

}  // namespace etcdlint
