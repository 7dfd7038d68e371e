#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "etcdlint/report.h"

// Colours, tables and line wrapping for terminal output. Nothing here has mutable state, so any thread may
// use it.
namespace etcdlint {

enum class Ink : uint8_t { Plain, Bold, Faint, Red, Yellow, Green, Blue };

inline Ink inkOf(Severity severity) {
  return severity == Severity::Error ? Ink::Red : severity == Severity::Warning ? Ink::Yellow : Ink::Blue;
}

// Adds terminal colour codes to text, or leaves the text unchanged if colour is off.
class Painter {
 public:
  explicit Painter(bool isOn) : isOn_(isOn) {}
  std::string operator()(Ink ink, std::string_view text) const;

 private:
  bool isOn_;
};

struct TableCell {
  std::string text;
  Ink ink = Ink::Plain;
};

using TableRow = std::vector<TableCell>;

// Returns the rows in aligned columns. Each line starts with `indent`.
std::string layOutTable(const std::vector<TableRow>& rows, std::string_view indent, const Painter& paint);

// Wraps text at spaces into lines of at most 100 columns, each starting with `indent`. A line that starts
// with a space is a command, and is not wrapped.
std::string wrapProse(std::string_view text, std::string_view indent);

}  // namespace etcdlint
