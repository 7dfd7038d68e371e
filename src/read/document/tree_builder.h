#pragma once

#include <vector>

#include "value/value.h"

// Builds a Value from a parser's events, and enforces the limits that the JSON and YAML parsers share. A
// TreeBuilder belongs to one thread.
namespace etcdlint {

// Real objects nest about 20 levels deep, and the schemas in custom resource definitions about 60.
inline constexpr size_t kMaxNesting = 200;

// Parsed values take about ten times the memory of their source text, and much more for a crafted file. A
// file may exceed kMaxValues only if it has at least kLeastBytesPerValue bytes for each value, as real files
// do.
inline constexpr size_t kMaxValues = 4'000'000;
inline constexpr size_t kLeastBytesPerValue = 10;

// The field of an object's metadata that both parsers drop, as `kubectl get` does.
inline constexpr std::string_view kManagedFields = "managedFields";

class TreeBuilder {
 public:
  struct Open {
    bool isMap = false;
    Span start;
    Values children;  // In a map, keys and values alternate.
  };

  // Starts a map or a list. Throws SyntaxError if that exceeds kMaxNesting.
  void open(bool isMap, Span start);
  // Adds a value to the innermost collection, or as a document. Throws SyntaxError if there are too many.
  void add(Value value);
  // Ends the innermost collection and returns it. The caller passes it to `finish`, and adds the result.
  Open close();

  size_t depth() const { return open_.size(); }
  bool expectsKey() const {
    return !open_.empty() && open_.back().isMap && open_.back().children.size() % 2 == 0;
  }
  // Returns true if a key comes next, and the current map is the value of `parentKey`.
  bool expectsKeyOf(std::string_view parentKey) const;

  [[noreturn]] static void failTooDeep(const Span& span);

  // Converts a closed collection to a value. Its location is the key that names it or, without one, its first
  // character.
  Value finish(Open collection) const;

  Values documents;

 private:
  std::vector<Open> open_;
  size_t values_ = 0;
};

}  // namespace etcdlint
