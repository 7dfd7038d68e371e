#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "etcdlint/report.h"

namespace etcdlint {

enum class Ink : uint8_t { Plain, Bold, Faint, Red, Yellow, Green, Blue };

inline Ink inkOf(Severity severity) {
  return severity == Severity::Error ? Ink::Red : severity == Severity::Warning ? Ink::Yellow : Ink::Blue;
}

// Terminal colour, or none.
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

// The rows in aligned columns, each line after `indent`.
std::string layOutTable(const std::vector<TableRow>& rows, std::string_view indent, const Painter& paint);

// Prose broken at spaces into lines of at most 100 columns, each line after `indent`. A line that starts
// with a space is a command and stays whole.
std::string wrapProse(std::string_view text, std::string_view indent);

}  // namespace etcdlint
