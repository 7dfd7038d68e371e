#include "report/layout.h"

#include <algorithm>
#include <array>

#include "base/strings.h"
#include "base/utf8.h"

namespace etcdlint {

std::string Painter::operator()(Ink ink, std::string_view text) const {
  static constexpr std::array<std::string_view, 7> kCodes = {"", "1", "2", "1;31", "1;33", "32", "1;34"};
  if (!isOn_ || ink == Ink::Plain) return std::string(text);
  return "\x1b[" + std::string(kCodes.at(static_cast<size_t>(ink))) + "m" + std::string(text) + "\x1b[0m";
}

std::string layOutTable(const std::vector<TableRow>& rows, std::string_view indent, const Painter& paint) {
  std::vector<size_t> widths;
  for (const TableRow& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], countCharacters(row[i].text));
  }
  std::string table;
  for (const TableRow& row : rows) {
    table += indent;
    for (size_t i = 0; i < row.size(); ++i) {
      table += paint(row[i].ink, row[i].text);
      if (i + 1 < row.size()) table.append(widths[i] - countCharacters(row[i].text) + 2, ' ');
    }
    table += '\n';
  }
  return table;
}

std::string wrapProse(std::string_view text, std::string_view indent) {
  constexpr size_t kWidth = 100;
  const size_t room = kWidth - indent.size();
  std::string wrapped;
  for (std::string_view line : split(text, '\n')) {
    while (line.size() > room && !line.starts_with(' ')) {
      const size_t cut = std::min(line.rfind(' ', room), line.find(' ', room));
      if (cut == std::string_view::npos) break;
      wrapped.append(indent).append(line.substr(0, cut)).append("\n");
      line.remove_prefix(cut + 1);
    }
    wrapped.append(line.empty() ? "" : indent).append(line).append("\n");
  }
  return wrapped;
}

}  // namespace etcdlint
