#pragma once

#include <vector>

#include "value/value.h"

namespace etcdlint {

// Real objects nest about 20 deep, and the schemas in custom resource definitions about 60.
inline constexpr size_t kMaxNesting = 200;

// A value takes ten times the memory of a real file's bytes for it, and far more of a crafted one's. Past
// this many, a file must be as roomy as real ones are.
inline constexpr size_t kMaxValues = 4'000'000;
inline constexpr size_t kLeastBytesPerValue = 10;

// The part of an object's metadata that both readers leave out, as `kubectl get` does.
inline constexpr std::string_view kManagedFields = "managedFields";

// Assembles values from a parser's events.
class TreeBuilder {
 public:
  struct Open {
    bool isMap = false;
    Span start;
    Values children;  // In a map, keys and values alternate.
  };

  // Throws SyntaxError past kMaxNesting.
  void open(bool isMap, Span start);
  // Throws SyntaxError past kMaxValues.
  void add(Value value);
  // Ends the innermost collection; the caller adds what it makes of it.
  Open close();

  size_t depth() const { return open_.size(); }
  bool expectsKey() const {
    return !open_.empty() && open_.back().isMap && open_.back().children.size() % 2 == 0;
  }
  // The same, in the map that stands under this key.
  bool expectsKeyOf(std::string_view parentKey) const;

  [[noreturn]] static void failTooDeep(const Span& span);

  // A collection points at the key that names it, or else at its first character.
  Value finish(Open collection) const;

  Values documents;

 private:
  std::vector<Open> open_;
  size_t values_ = 0;
};

}  // namespace etcdlint
