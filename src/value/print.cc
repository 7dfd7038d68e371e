#include "value/print.h"

#include <fmt/core.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "base/bytes.h"
#include "base/strings.h"
#include "value/record.h"
#include "value/secrets.h"

namespace etcdlint {
namespace {

using Json = nlohmann::ordered_json;

struct JsonStyle {
  Missing missingOf(const Value& value) const {
    return namesOf != nullptr ? namesOf(value.missing()) : value.missing();
  }

  Secrets secrets;
  NamesOfMissing namesOf;
};

Json convert(const Value& value, bool opensRecords, const JsonStyle& style);

Json convertRecord(const Record& record, const JsonStyle& style) {
  Json fields = Json::object();
  for (const Field& field : record.type().fields) {
    if (!field.isMethod()) fields[std::string(field.name)] = convert(record.get(field), false, style);
  }
  return fields;
}

Json convert(const Value& value, bool opensRecords, const JsonStyle& style) {
  switch (value.kind()) {
    case Kind::Null: return nullptr;
    case Kind::Bool: return value.isTrue();
    case Kind::Int: return value.asInt();
    case Kind::Uint: return value.asUint();
    case Kind::Double: return std::isfinite(value.asDouble()) ? Json(value.asDouble()) : Json(toProse(value));
    case Kind::Bytes: return encodeBase64(value.str());
    case Kind::Timestamp: return formatRfc3339(value.asTime());
    case Kind::Duration: return formatSeconds(value.asInt());
    case Kind::Optional:
      return value.items().empty() ? Json() : convert(value.items().front(), opensRecords, style);
    case Kind::Unknown: return {{"unknown", style.missingOf(value)}};
    case Kind::Record:
      return opensRecords ? convertRecord(*value.asRecord(), style)
                          : convert(value.asRecord()->label(), false, style);
    case Kind::List: {
      Json items = Json::array();
      for (const Value& item : value.items()) items.push_back(convert(item, opensRecords, style));
      if (!value.isPartial()) return items;
      return {{"partial", items}, {"missing", style.missingOf(value)}};
    }
    case Kind::Map: {
      Json entries = Json::object();
      for (const auto& [key, item] : value.entries())
        entries[toProse(key, style.secrets)] = convert(item, false, style);
      return entries;
    }
    default: return style.secrets == Secrets::Masked ? maskedText(value) : value.str();
  }
}

}  // namespace

std::string toProse(const Value& value, Secrets secrets) {
  std::vector<std::string> parts;
  switch (value.kind()) {
    case Kind::Null: return "none";
    case Kind::Bool: return value.isTrue() ? "true" : "false";
    case Kind::Int: return std::to_string(value.asInt());
    case Kind::Uint: return std::to_string(value.asUint());
    case Kind::Double: return formatDouble(value.asDouble());
    case Kind::Timestamp: return formatMinute(value.asTime());
    case Kind::Duration: return formatRoughly(value.asInt());
    case Kind::Record: return toProse(value.asRecord()->label(), secrets);
    case Kind::Unknown: return "(unknown)";
    case Kind::List:
    case Kind::Optional:
      for (const Value& item : value.items()) parts.push_back(toProse(item, secrets));
      return parts.empty() ? "nothing" : join(parts, ", ");
    case Kind::Map:
      for (const auto& [key, item] : value.entries())
        parts.push_back(toProse(key, secrets) + ": " + toProse(item, secrets));
      return "{" + join(parts, ", ") + "}";
    default: return secrets == Secrets::Masked ? maskedText(value) : value.str();
  }
}

std::string toJson(const Value& value, Secrets secrets, NamesOfMissing namesOf) {
  return convert(value, true, {secrets, namesOf}).dump(2, ' ', false, Json::error_handler_t::replace);
}

std::string formatDouble(double number) {
  if (std::isnan(number)) return "NaN";
  if (std::isinf(number)) return number < 0 ? "-Infinity" : "Infinity";
  return fmt::format("{}", number);
}

}  // namespace etcdlint
