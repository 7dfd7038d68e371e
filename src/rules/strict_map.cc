#include "rules/strict_map.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/strings.h"

namespace etcdlint {

StrictMap::StrictMap(Value map, std::string_view what, const std::vector<std::string>& keys)
    : map_(std::move(map)), what_(what) {
  if (!map_.is(Kind::Map))
    throw SyntaxError{map_.span(), fmt::format("{} must be a map of keys and values", what)};
  for (const auto& [key, value] : map_.entries()) {
    if (std::ranges::count(keys, key.str()) > 0) continue;
    const std::string hint = didYouMean(key.str(), keys);
    throw SyntaxError{key.span(), fmt::format("unknown key '{}' in {}{}", key.str(), what,
                                              hint.empty() ? "; the keys are " + join(keys, ", ") : hint)};
  }
}

Value StrictMap::required(std::string_view key) const {
  if (!has(key)) throw SyntaxError{map_[key].span(), fmt::format("{} needs '{}'", what_, key)};
  return map_[key];
}

Value StrictMap::ofKind(std::string_view key, Kind kind, std::string_view expected) const {
  Value value = map_[key];
  if (!value.isNull() && !value.is(kind))
    throw SyntaxError{value.span(), fmt::format("'{}' must be {}", key, expected)};
  return value;
}

std::string StrictMap::text(std::string_view key) const { return ofKind(key, Kind::String, "text").str(); }

bool StrictMap::flag(std::string_view key) const { return ofKind(key, Kind::Bool, "true or false").isTrue(); }

Values StrictMap::list(std::string_view key) const { return ofKind(key, Kind::List, "a list").items(); }

Entries StrictMap::entries(std::string_view key) const {
  return ofKind(key, Kind::Map, "a map of names").entries();
}

Values StrictMap::texts(std::string_view key) const {
  Values items = list(key);
  for (const Value& item : items) {
    if (!item.isString()) throw SyntaxError{item.span(), fmt::format("each item of '{}' must be text", key)};
  }
  return items;
}

std::string StrictMap::choice(std::string_view key, const std::vector<std::string>& choices) const {
  std::string chosen = text(key);
  if (!has(key) || std::ranges::count(choices, chosen) > 0) return chosen;
  throw SyntaxError{map_[key].span(), fmt::format("'{}' must be one of {}{}", key, join(choices, ", "),
                                                  didYouMean(chosen, choices))};
}

std::optional<Severity> StrictMap::severity(std::string_view key) const {
  const std::string name = choice(key, {"error", "warning", "note"});
  if (name.empty()) return std::nullopt;
  return name == "error" ? Severity::Error : name == "warning" ? Severity::Warning : Severity::Note;
}

std::optional<Time> StrictMap::time(std::string_view key) const {
  const auto parsed = parseTimeOrDate(text(key));
  if (has(key) && !parsed)
    throw SyntaxError{map_[key].span(), fmt::format("'{}' must be a date or an RFC 3339 time", key)};
  return parsed;
}

}  // namespace etcdlint
