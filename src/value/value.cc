#include "value/value.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <unordered_map>

namespace etcdlint {
namespace {

struct ListData {
  Values items;
  Missing missing;
};

struct OpaqueData {
  std::string typeName;
  std::string text;
};

// Returns a hash key that is equal for two map keys exactly when CEL treats them as equal. It is empty for a
// value that cannot be a key.
std::string hashKey(const Value& key) {
  switch (key.kind()) {
    case Kind::String: return "s" + key.str();
    case Kind::Bool: return key.isTrue() ? "t" : "f";
    case Kind::Int: return std::to_string(key.asInt());
    case Kind::Uint: return std::to_string(key.asUint());
    case Kind::Double: {
      const double number = key.asDouble();
      if (number != std::trunc(number) || number < -0x1p63 || number >= 0x1p64) return "";
      return number < 0 ? std::to_string(static_cast<int64_t>(number))
                        : std::to_string(static_cast<uint64_t>(number));
    }
    default: return "";
  }
}

struct MapData {
  // Most maps are small, and a linear scan of a small map is faster than hashing.
  static constexpr size_t kLargestScanned = 24;

  Entries entries;
  std::unordered_map<std::string, size_t> index;

  const Entry* findHashed(const std::string& hash) const {
    const auto found = index.find(hash);
    return found == index.end() ? nullptr : &entries[found->second];
  }

  const Entry* find(std::string_view key) const {
    if (!index.empty()) return findHashed("s" + std::string(key));
    for (const Entry& entry : entries) {
      if (entry.first.isString() && entry.first.str() == key) return &entry;
    }
    return nullptr;
  }

  const Entry* find(const Value& key) const {
    if (key.isString()) return find(key.str());
    const std::string hash = hashKey(key);
    if (!index.empty()) return findHashed(hash);
    for (const Entry& entry : entries) {
      if (hashKey(entry.first) == hash) return &entry;
    }
    return nullptr;
  }
};

template <typename Data>
const Data& dataOf(const std::shared_ptr<const void>& payload, bool holdsIt) {
  static const Data nothing;
  return holdsIt ? *static_cast<const Data*>(payload.get()) : nothing;
}

}  // namespace

void addMissing(Missing& into, const Missing& more) {
  for (const std::string& name : more) {
    const auto place = std::ranges::lower_bound(into, name);
    if (place == into.end() || *place != name) into.insert(place, name);
  }
}

Value Value::boolean(bool value) { return {Kind::Bool, value ? 1U : 0U}; }
Value Value::integer(int64_t value) { return {Kind::Int, static_cast<uint64_t>(value)}; }
Value Value::unsignedInteger(uint64_t value) { return {Kind::Uint, value}; }
Value Value::real(double value) { return {Kind::Double, std::bit_cast<uint64_t>(value)}; }
Value Value::duration(int64_t nanos) { return {Kind::Duration, static_cast<uint64_t>(nanos)}; }
Value Value::string(std::string_view text) { return {Kind::String, 0, std::make_shared<std::string>(text)}; }
Value Value::bytes(std::string_view bytes) { return {Kind::Bytes, 0, std::make_shared<std::string>(bytes)}; }
Value Value::type(std::string_view name) { return {Kind::Type, 0, std::make_shared<std::string>(name)}; }
Value Value::none() { return {Kind::Optional, 0, std::make_shared<ListData>()}; }
Value Value::unknown(std::string_view missing) { return unknown(Missing{std::string(missing)}); }

Value Value::error(std::string_view message) {
  return {Kind::Error, 0, std::make_shared<std::string>(message)};
}

Value Value::timestamp(Time time) {
  Value value(Kind::Timestamp, static_cast<uint64_t>(time.seconds));
  value.nanos_ = time.nanos;
  return value;
}

Value Value::opaque(std::string_view typeName, std::string_view text) {
  return {Kind::Opaque, 0,
          std::make_shared<OpaqueData>(OpaqueData{std::string(typeName), std::string(text)})};
}

Value Value::some(Value content) {
  const Span span = content.span();
  return Value(Kind::Optional, 0, std::make_shared<ListData>(ListData{{std::move(content)}, {}})).at(span);
}

Value Value::record(const Record* record) {
  if (record == nullptr) return {};
  return {Kind::Record, 0, std::shared_ptr<const void>(std::shared_ptr<const void>(), record)};
}

Value Value::unknown(Missing missing) {
  return {Kind::Unknown, 0, std::make_shared<ListData>(ListData{{}, std::move(missing)})};
}

Value Value::list(Values items, Missing missing) {
  return {Kind::List, 0, std::make_shared<ListData>(ListData{std::move(items), std::move(missing)})};
}

Value Value::map(Entries entries) {
  auto data = std::make_shared<MapData>();
  data->entries.reserve(entries.size());
  for (Entry& entry : entries) {
    if (const Entry* earlier = data->find(entry.first)) {
      data->entries[static_cast<size_t>(earlier - data->entries.data())].second = std::move(entry.second);
      continue;
    }
    if (entries.size() > MapData::kLargestScanned) data->index[hashKey(entry.first)] = data->entries.size();
    data->entries.push_back(std::move(entry));
  }
  return {Kind::Map, 0, std::move(data)};
}

int64_t Value::asInt() const { return is(Kind::Int) || is(Kind::Duration) ? static_cast<int64_t>(bits_) : 0; }

uint64_t Value::asUint() const { return is(Kind::Uint) || (is(Kind::Int) && asInt() >= 0) ? bits_ : 0; }

double Value::asDouble() const {
  if (is(Kind::Double)) return std::bit_cast<double>(bits_);
  return is(Kind::Int) ? static_cast<double>(asInt()) : static_cast<double>(asUint());
}

Time Value::asTime() const {
  return is(Kind::Timestamp) ? Time{static_cast<int64_t>(bits_), nanos_} : Time{};
}

const Record* Value::asRecord() const {
  return is(Kind::Record) ? static_cast<const Record*>(payload_.get()) : nullptr;
}

const std::string& Value::str() const {
  if (is(Kind::Opaque)) return dataOf<OpaqueData>(payload_, true).text;
  return dataOf<std::string>(payload_, isString() || is(Kind::Bytes) || is(Kind::Type) || isError());
}

const Values& Value::items() const {
  return dataOf<ListData>(payload_, is(Kind::List) || is(Kind::Optional)).items;
}

const Entries& Value::entries() const { return dataOf<MapData>(payload_, is(Kind::Map)).entries; }

const Missing& Value::missing() const {
  return dataOf<ListData>(payload_, is(Kind::List) || isUnknown()).missing;
}

std::string Value::typeName() const {
  switch (kind_) {
    case Kind::Null: return "null_type";
    case Kind::Bool: return "bool";
    case Kind::Int: return "int";
    case Kind::Uint: return "uint";
    case Kind::Double: return "double";
    case Kind::String: return "string";
    case Kind::Bytes: return "bytes";
    case Kind::List: return "list";
    case Kind::Map: return "map";
    case Kind::Timestamp: return "google.protobuf.Timestamp";
    case Kind::Duration: return "google.protobuf.Duration";
    case Kind::Type: return "type";
    case Kind::Optional: return "optional_type";
    case Kind::Opaque: return dataOf<OpaqueData>(payload_, true).typeName;
    case Kind::Record: return std::string(typeNameOf(*asRecord()));
    case Kind::Unknown: return "unknown";
    case Kind::Error: break;
  }
  return "error";
}

const Entry* Value::find(const Value& key) const {
  return dataOf<MapData>(payload_, is(Kind::Map)).find(key);
}

const Entry* Value::find(std::string_view key) const {
  return dataOf<MapData>(payload_, is(Kind::Map)).find(key);
}

Value Value::operator[](std::string_view key) const {
  if (isUnknown()) return *this;
  const Entry* entry = find(key);
  return entry != nullptr ? entry->second : Value().at(span_);
}

Value Value::at(Span span) const& { return Value(*this).at(std::move(span)); }

Value Value::at(Span span) && {
  span_ = std::move(span);
  return std::move(*this);
}

Value Value::slice(std::string_view piece) const {
  const std::string& whole = str();
  const bool isView = std::less_equal<>()(whole.data(), piece.data()) &&
                      std::less_equal<>()(piece.data(), whole.data() + whole.size());
  const size_t at = span_.bytes().find(piece, isView ? static_cast<size_t>(piece.data() - whole.data()) : 0);
  if (piece.empty() || at == std::string_view::npos) return string(piece).at(span_);
  return string(piece).at(spanOf(span_.text, span_.begin + at, span_.begin + at + piece.size()));
}

TextPtr textOf(const Value& string) { return Text::embedded(string.str(), string.span()); }

Value stringList(const std::vector<std::string>& strings) {
  Values items;
  items.reserve(strings.size());
  for (const std::string& text : strings) items.push_back(Value::string(text));
  return Value::list(std::move(items));
}

Value stringAt(const Span& span) { return Value::string(span.bytes()).at(span); }

Value mapOf(std::initializer_list<std::pair<std::string_view, Value>> fields) {
  Entries entries;
  for (const auto& [key, value] : fields) {
    if (!value.isNull()) entries.emplace_back(Value::string(key), value);
  }
  return Value::map(std::move(entries));
}

}  // namespace etcdlint
