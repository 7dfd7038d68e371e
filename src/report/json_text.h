#pragma once

#include <nlohmann/json.hpp>

#include <string>
#include <vector>

// Helpers that all JSON output shares. These are pure functions, so any thread may call them.
namespace etcdlint {

using Json = nlohmann::ordered_json;

inline constexpr int kSchemaVersion = 1;

template <typename Item, typename Convert>
Json arrayOf(const std::vector<Item>& items, Convert convert) {
  Json array = Json::array();
  for (const Item& item : items) array.push_back(convert(item));
  return array;
}

// Returns the JSON as ASCII, so that it cannot send a C1 control or a direction override to a terminal.
inline std::string dumpJson(const Json& json, bool isOneLine = false) {
  return json.dump(isOneLine ? -1 : 2, ' ', true, Json::error_handler_t::replace) + "\n";
}

}  // namespace etcdlint
