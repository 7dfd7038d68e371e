#include <re2/re2.h>

#include <algorithm>
#include <array>

#include "read/paste/etcdctl_row.h"

namespace etcdlint {
namespace {

const std::map<std::string, std::string> kColumnOfField = {{"ClusterID", "cluster id"},
                                                           {"MemberID", "id"},
                                                           {"ID", "id"},
                                                           {"Revision", "revision"},
                                                           {"RaftTerm", "raft term"},
                                                           {"Name", "name"},
                                                           {"PeerURL", "peer addrs"},
                                                           {"ClientURL", "client addrs"},
                                                           {"IsLearner", "is learner"},
                                                           {"Endpoint", "endpoint"},
                                                           {"Health", "health"},
                                                           {"Error", "error"},
                                                           {"Version", "version"},
                                                           {"DBSize", "db size"},
                                                           {"DBSizeInUse", "in use"},
                                                           {"DBSizeQuota", "quota"},
                                                           {"Leader", "leader"},
                                                           {"RaftIndex", "raft index"},
                                                           {"RaftAppliedIndex", "raft applied index"},
                                                           {"Errors", "errors"},
                                                           {"AlarmType", "alarm"}};

struct FieldLine {
  std::string name;
  Value value;
};

// Parses a line of the form `"Name" : value`.
std::optional<FieldLine> fieldOfLine(const Lines& lines, size_t at) {
  static const RE2 pattern(R"re("([A-Z]\w+)" :\s*(?:"(.*)"|\[(.*)\]|([^",]*)))re");
  FieldLine field;
  std::array<re2::StringPiece, 3> forms;
  if (!RE2::FullMatch(lines[at], pattern, &field.name, forms.data(), &forms[1], &forms[2]))
    return std::nullopt;
  for (const re2::StringPiece form : forms) {
    if (form.data() != nullptr) field.value = lines.valueOf({form.data(), form.size()});
  }
  return field;
}

// Returns whether the field starts a new item. Blank lines also separate items, but pasting may add or remove
// them.
bool startsItem(const std::string& field, const Row& row) {
  if (field == "Endpoint") return !row.contains("version") || row.contains("endpoint");
  return field == "ClusterID" || field == "ID" || (field == "MemberID" && row.contains("id"));
}

void addField(Row& row, const FieldLine& field) {
  const auto column = kColumnOfField.find(field.name);
  if (column == kColumnOfField.end()) return;
  Value& cell = row[column->second];
  const bool isMoreUrls = field.name.ends_with("URL") && !cell.isNull();
  cell = isMoreUrls ? Value::string(cell.str() + "," + field.value.str()).at(cell.span()) : field.value;
}

// Converts all IDs to hex. etcdctl prints them in decimal unless it is given --hex, and it always prints the
// leader's ID in decimal.
void spellIdsInHex(std::vector<Row>& rows) {
  const bool isHex = std::ranges::any_of(
      rows, [](const Row& row) { return row.contains("id") && !parseUint(row.at("id").str()); });
  for (Row& row : rows) {
    for (auto& [column, cell] : row) {
      if (column == "leader" || (!isHex && column.ends_with("id"))) cell = idInHex(cell);
    }
  }
}

}  // namespace

std::optional<Piece> readEtcdctlFields(const Lines& lines, size_t at) {
  const auto first = fieldOfLine(lines, at);
  if (!first || !startsItem(first->name, {})) return std::nullopt;
  std::vector<Row> rows;
  std::optional<EtcdctlCommand> command;
  size_t end = at;
  for (size_t next = at; fieldOfLine(lines, next);) {
    Row row;
    size_t rowEnd = next;
    for (auto field = fieldOfLine(lines, next); field && (row.empty() || !startsItem(field->name, row));
         field = fieldOfLine(lines, next)) {
      addField(row, *field);
      rowEnd = next + 1;
      next = lines.skipBlank(rowEnd);
    }
    // The response header also forms a row, but it matches no command.
    const auto own = commandOfRow(row);
    if (command && own != command) break;
    if (own) rows.push_back(std::move(row));
    command = own;
    end = rowEnd;
  }
  if (!command) return Piece{Piece::Type::Ignored, end, ""};
  spellIdsInHex(rows);
  return pieceOfRows(rows, *command, "as fields", lines.spanOfLine(at), end, true);
}

}  // namespace etcdlint
