#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "read/paste/piece.h"

// The rows that the readers of etcdctl's text formats share, and their conversion to the shape of its JSON
// output. These are pure functions, so any thread may call them.
namespace etcdlint {

// One item of etcdctl's text output, as a map from lower-case column names to cells. The `fields` format adds
// "cluster id", "revision" and "leader". IDs are in hex, whatever the format.
using Row = std::map<std::string, Value>;

// Returns the command that prints these columns, or nothing if there is none.
std::optional<EtcdctlCommand> commandOfRow(const Row& row);

// Returns a piece with the rows in the shape of the command's JSON items. Fields that the text lacks are
// absent, and a status has `isLeader`. Throws SyntaxError.
Piece pieceOfRows(const std::vector<Row>& rows, EtcdctlCommand command, std::string_view form,
                  const Span& start, size_t end, bool isWhole);

// Converts a cell with a decimal ID to hex. Throws SyntaxError.
Value idInHex(const Value& decimal);

// Returns a row for cells without a header, inferring the columns from their content. Returns nothing if they
// are neither a member nor a status.
std::optional<Row> rowOfCells(const Values& cells);

}  // namespace etcdlint
