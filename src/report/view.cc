#include "engine/views.h"
#include "report/formats.h"
#include "report/json_text.h"
#include "report/layout.h"
#include "report/safe_text.h"
#include "value/print.h"

namespace etcdlint {
namespace {

Json jsonOfCell(const Value& cell) {
  if (!cell.isPresent()) return nullptr;
  if (cell.is(Kind::Bool)) return cell.isTrue();
  if (cell.is(Kind::Int)) return cell.asInt();
  if (cell.is(Kind::Timestamp)) return formatRfc3339(cell.asTime());
  if (!cell.is(Kind::List)) return toProse(cell, Secrets::Masked);
  auto items = Json::array();
  for (const Value& item : cell.items()) items.push_back(jsonOfCell(item));
  return items;
}

std::string textOfCell(const Value& cell) {
  if (cell.isUnknown() || cell.isError()) return "?";
  if (cell.isNull() || (cell.is(Kind::List) && cell.items().empty())) return "-";
  if (cell.is(Kind::Bool)) return cell.isTrue() ? "yes" : "no";
  return safeLine(toProse(cell, Secrets::Masked));
}

}  // namespace

std::string renderViewAsJson(const ViewTable& table) {
  auto rows = Json::array();
  for (const Values& cells : table.rows) {
    Json& row = rows.emplace_back();
    for (size_t i = 0; i < cells.size(); ++i) {
      if (!table.columns[i].key.empty()) row[table.columns[i].key] = jsonOfCell(cells[i]);
    }
  }
  return dumpJson({{"schemaVersion", kSchemaVersion}, {"rows", rows}});
}

std::string renderViewAsText(const ViewTable& table) {
  if (table.rows.empty()) return table.whenEmpty + "\n";
  std::vector<TableRow> rows(table.rows.size() + 1);
  for (size_t i = 0; i < table.columns.size(); ++i) {
    if (table.columns[i].title.empty()) continue;
    rows.front().push_back({table.columns[i].title});
    for (size_t row = 0; row < table.rows.size(); ++row)
      rows[row + 1].push_back({textOfCell(table.rows[row][i])});
  }
  return layOutTable(rows, "", Painter(false));
}

}  // namespace etcdlint
