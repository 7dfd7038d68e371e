#pragma once

#include <optional>
#include <string_view>
#include <vector>

// Reads a structured log line, which is one JSON object as zap writes it. Nothing is copied or decoded:
// every result is a view into the line. A JsonLine belongs to one thread.
namespace etcdlint {

// Returns the line's `msg` without reading its other fields. It is empty if the line is not structured.
std::string_view msgOfLine(std::string_view line);

// Returns the text between the quotes of a string field in any JSON object on one line, or nothing.
std::optional<std::string_view> stringFieldOf(std::string_view object, std::string_view key);

class JsonLine {
 public:
  struct Field {
    std::string_view key;
    // A string's text between its quotes, with its escapes. Any other value is given as its JSON.
    std::string_view value;
  };

  // Replaces the fields with those of `line`, and reuses their memory. Reading stops at the first field
  // that is cut off or malformed.
  void read(std::string_view line);

  const std::vector<Field>& fields() const { return fields_; }
  // Returns true if the object is closed and nothing follows it.
  bool isComplete() const { return !object_.empty(); }
  // Returns the object with its braces. It is empty unless the line is complete.
  std::string_view object() const { return object_; }

 private:
  std::vector<Field> fields_;
  std::string_view object_;
};

}  // namespace etcdlint
