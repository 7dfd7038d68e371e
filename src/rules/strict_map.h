#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "etcdlint/report.h"
#include "value/value.h"

// Reads a YAML map strictly, so that a misspelt key is an error with a position. A StrictMap is immutable, so
// threads may share it.

namespace etcdlint {

// A YAML map with a fixed set of keys. Each function throws a SyntaxError that points at the invalid value.
class StrictMap {
 public:
  // `what` names the map in a message: "a check".
  StrictMap(Value map, std::string_view what, const std::vector<std::string>& keys);

  bool has(std::string_view key) const {
    const Entry* entry = map_.find(key);
    return entry != nullptr && !entry->second.isNull();
  }
  Value required(std::string_view key) const;

  // Each of these returns an empty result if the key is absent.
  std::string text(std::string_view key) const;
  bool flag(std::string_view key) const;
  Values list(std::string_view key) const;
  Values texts(std::string_view key) const;
  Entries entries(std::string_view key) const;
  std::optional<Severity> severity(std::string_view key) const;
  std::optional<Time> time(std::string_view key) const;
  // Returns the key's text, which must be one of the choices.
  std::string choice(std::string_view key, const std::vector<std::string>& choices) const;

 private:
  Value ofKind(std::string_view key, Kind kind, std::string_view expected) const;

  Value map_;
  std::string_view what_;
};

}  // namespace etcdlint
