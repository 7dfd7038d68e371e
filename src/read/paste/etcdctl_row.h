#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "read/paste/piece.h"

namespace etcdlint {

// One item of etcdctl's text output: its cells, by the table's column names in lower case. The fields form
// adds "cluster id", "revision" and "leader", and gives its IDs here in hex, as the others do.
using Row = std::map<std::string, Value>;

// Which command prints these columns.
std::optional<EtcdctlCommand> commandOfRow(const Row& row);

// The rows in the shape of the command's JSON items. What the text does not say is absent, and a status
// has `isLeader`. Throws SyntaxError.
Piece pieceOfRows(const std::vector<Row>& rows, EtcdctlCommand command, std::string_view form,
                  const Span& start, size_t end, bool isWhole);

// A cell that holds an ID in decimal, spelt in hex. Throws SyntaxError.
Value idInHex(const Value& decimal);

// Names cells that have no header by their content; nothing if they are no member and no status.
std::optional<Row> rowOfCells(const Values& cells);

}  // namespace etcdlint
