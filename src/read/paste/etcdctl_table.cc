#include <fmt/format.h>
#include <re2/re2.h>

#include "read/paste/etcdctl_row.h"

namespace etcdlint {
namespace {

bool isTableBorder(std::string_view line) {
  static const RE2 border(R"([+|┌├└][-+|: ─┬┼┴┐┤┘]*[-─]{3}[-+|: ─┬┼┴┐┤┘]*)");
  return RE2::FullMatch(line, border);
}

// Returns the cells of the line that end with a vertical bar, or none if the line is not a table row.
Values cellsOfLine(const Lines& lines, size_t index) {
  std::string_view rest = lines[index];
  const std::string_view bar = rest.starts_with('|') ? "|" : "│";
  Values cells;
  while (rest.starts_with(bar)) {
    rest.remove_prefix(bar.size());
    const size_t end = rest.find(bar);
    if (end == std::string_view::npos) break;
    cells.push_back(lines.valueOf(trim(rest.substr(0, end))));
    rest.remove_prefix(end);
  }
  return cells;
}

Row rowUnder(const Values& header, const Values& cells) {
  Row row;
  for (size_t i = 0; i < header.size(); ++i) row[lowerAscii(header[i].str())] = cells[i];
  return row;
}

// Returns whether the row continues the previous one. etcdctl wraps a long cell onto more rows, and no real
// item starts with two empty cells.
bool isContinuation(const Values& cells) {
  return cells.size() > 1 && cells[0].str().empty() && cells[1].str().empty();
}

void continueCells(Values& cells, const Values& more) {
  for (size_t i = 0; i < std::min(cells.size(), more.size()); ++i) {
    if (!more[i].str().empty())
      cells[i] = Value::string(cells[i].str() + " " + more[i].str()).at(cells[i].span());
  }
}

struct TableBody {
  std::vector<Values> rows;
  size_t end = 0;
  bool isClosed = false;
  bool hasGap = false;
};

TableBody readTableBody(const Lines& lines, size_t at, size_t width) {
  TableBody body;
  body.end = at;
  for (at = lines.skipBlank(at); !body.isClosed; at = lines.skipBlank(body.end)) {
    const Values cells = cellsOfLine(lines, at);
    if (isEllipsis(lines[at])) {
      body.hasGap = true;
    } else if (isTableBorder(lines[at])) {
      body.isClosed = true;
    } else if (cells.empty()) {
      break;
    } else if (cells.size() != width) {
      throw SyntaxError{
          lines.spanOfLine(at),
          fmt::format("this row has {} cells, but its table has {}; was the line cut or wrapped?",
                      cells.size(), width)};
    } else if (isContinuation(cells) && !body.rows.empty()) {
      continueCells(body.rows.back(), cells);
    } else {
      body.rows.push_back(cells);
    }
    body.end = at + 1;
  }
  return body;
}

// Reads table rows without their header, as grep prints them.
std::optional<Piece> readLooseRows(const Lines& lines, size_t at, const Values& first) {
  const auto sample = rowOfCells(first);
  if (!sample) return std::nullopt;
  const TableBody body = readTableBody(lines, at, first.size());
  std::vector<Row> rows;
  for (const Values& cells : body.rows) {
    const auto row = rowOfCells(cells);
    if (!row)
      throw SyntaxError{cells.front().span(),
                        "this row has a different format from the first row of its table"};
    rows.push_back(*row);
  }
  return pieceOfRows(rows, *commandOfRow(*sample), "as rows of a table", lines.spanOfLine(at), body.end,
                     false);
}

}  // namespace

std::optional<Piece> readEtcdctlTable(const Lines& lines, size_t at) {
  if (isTableBorder(lines[at])) at = lines.skipBlank(at + 1);
  const Values header = cellsOfLine(lines, at);
  const auto command = commandOfRow(rowUnder(header, header));
  if (!command) return readLooseRows(lines, at, header);

  const size_t below = lines.skipBlank(at + 1);
  const bool isRuled = isTableBorder(lines[below]);
  const TableBody body = readTableBody(lines, isRuled ? below + 1 : at + 1, header.size());
  std::vector<Row> rows;
  rows.reserve(body.rows.size());
  for (const Values& cells : body.rows) rows.push_back(rowUnder(header, cells));
  // Markdown's tables have no closing line.
  const bool isWhole = !body.hasGap && (body.isClosed || (isRuled && lines[below].starts_with('|')));
  return pieceOfRows(rows, *command, "as a table", lines.spanOfLine(at), body.end, isWhole);
}

}  // namespace etcdlint
