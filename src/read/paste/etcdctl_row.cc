#include "read/paste/etcdctl_row.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace etcdlint {
namespace {

std::optional<int64_t> parseSize(std::string_view text) {
  static const RE2 pattern(R"((?i)(\d{1,13}(?:\.\d+)?) ?(?:([kmgt])(i?))?b?)");
  double number = 0;
  std::string unit;
  std::string binary;
  if (!RE2::FullMatch(text, pattern, &number, &unit, &binary)) return std::nullopt;
  const size_t power = unit.empty() ? 0 : std::string_view("kmgt").find(lowerAscii(unit)) + 1;
  return std::llround(std::min(number * std::pow(binary.empty() ? 1000 : 1024, power), 1e18));
}

bool isBoolCell(const Value& cell) {
  return lowerAscii(cell.str()) == "true" || lowerAscii(cell.str()) == "false";
}
bool isIdCell(const Value& cell) { return parseUint(cell.str(), 16).has_value(); }

// Converts the cells of a row to typed values. Each getter returns null if its column is absent.
class RowReader {
 public:
  explicit RowReader(const Row& row) : row_(row) {}

  Value text(const std::string& column) const {
    const auto found = row_.find(column);
    return found == row_.end() ? Value() : found->second;
  }

  Value id(const std::string& column) const {
    return convert(column, "an ID in hex", Value::unsignedInteger, parseUint(text(column).str(), 16));
  }

  Value number(const std::string& column) const {
    return convert(column, "a whole number", Value::integer, parseInt(text(column).str()));
  }

  Value size(const std::string& column) const {
    return convert(column, "a size", Value::integer, parseSize(text(column).str()));
  }

  Value flag(const std::string& column) const {
    const Value cell = text(column);
    return convert(column, "true or false", Value::boolean,
                   isBoolCell(cell) ? std::optional(lowerAscii(cell.str()) == "true") : std::nullopt);
  }

  Value list(const std::string& column) const {
    Value cell = text(column);
    if (cell.isNull()) return cell;
    Values items;
    for (const std::string_view item : split(cell.str(), ',')) {
      if (!trim(item).empty()) items.push_back(cell.slice(trim(item)));
    }
    return Value::list(std::move(items)).at(cell.span());
  }

  Value urls(const std::string& column) const {
    static const RE2 pattern(R"(\w+://\S+:\d+/?|.*(?:\*\*|<.*>|(?i:redacted)).*|unixs?:.*)");
    Value all = list(column);
    for (const Value& url : all.items()) {
      if (!RE2::FullMatch(url.str(), pattern))
        throw SyntaxError{url.span(),
                          fmt::format("etcdctl's {} should be URLs with ports; was the line cut or wrapped?",
                                      upperAscii(column))};
    }
    return all;
  }

 private:
  template <typename Parsed>
  Value convert(const std::string& column, std::string_view expected, Value (*make)(Parsed),
                std::optional<Parsed> parsed) const {
    Value cell = text(column);
    if (cell.isNull()) return cell;
    if (!parsed)
      throw SyntaxError{cell.span(), fmt::format("etcdctl's {} should be {}", upperAscii(column), expected)};
    return make(*parsed).at(cell.span());
  }

  const Row& row_;
};

Value statusItem(const RowReader& row) {
  const Value header = mapOf({{"cluster_id", row.id("cluster id")},
                              {"member_id", row.id("id")},
                              {"revision", row.number("revision")}});
  const Value status = mapOf({{"header", header},
                              {"version", row.text("version")},
                              {"dbSize", row.size("db size")},
                              {"dbSizeInUse", row.size("in use")},
                              {"dbSizeQuota", row.size("quota")},
                              {"leader", row.id("leader")},
                              {"isLeader", row.flag("is leader")},
                              {"isLearner", row.flag("is learner")},
                              {"raftTerm", row.number("raft term")},
                              {"raftIndex", row.number("raft index")},
                              {"raftAppliedIndex", row.number("raft applied index")},
                              {"errors", row.list("errors")}});
  return mapOf({{"Endpoint", row.text("endpoint")}, {"Status", status.at(row.text("endpoint").span())}});
}

Value itemOfRow(const RowReader& row, EtcdctlCommand command) {
  switch (command) {
    case EtcdctlCommand::MemberList:
      return mapOf({{"ID", row.id("id")},
                    {"name", row.text("name")},
                    {"status", row.text("status")},
                    {"peerURLs", row.urls("peer addrs")},
                    {"clientURLs", row.urls("client addrs")},
                    {"isLearner", row.flag("is learner")}});
    case EtcdctlCommand::EndpointStatus: return statusItem(row);
    case EtcdctlCommand::EndpointHealth:
      return mapOf({{"endpoint", row.text("endpoint")},
                    {"memberID", row.id("id")},
                    {"health", row.flag("health")},
                    {"error", row.text("error")}});
    case EtcdctlCommand::AlarmList: break;
  }
  return mapOf({{"memberID", row.id("id")}, {"alarm", row.text("alarm")}});
}

// Releases differ in the columns between the version and IS LEADER, and after the errors.
Row statusRowOf(const Values& cells) {
  Row row = {{"endpoint", cells[0]}, {"id", cells[1]}, {"version", cells[2]}};
  size_t at = 3;
  const std::array<const char*, 3> sizes = {"db size", "in use", "quota"};
  for (size_t sizeCount = 0; !isBoolCell(cells[at]); ++at) {
    if (lowerAscii(cells[at].str()).ends_with('b') && sizeCount < sizes.size())
      row[sizes.at(sizeCount++)] = cells[at];
  }
  row["is leader"] = cells[at++];
  if (at < cells.size() && isBoolCell(cells[at])) row["is learner"] = cells[at++];
  for (const char* column : {"raft term", "raft index", "raft applied index"}) {
    if (at < cells.size()) row[column] = cells[at++];
  }
  if (at == cells.size()) return row;
  const size_t end = isBoolCell(cells.back()) ? cells.size() - 2 : cells.size();
  std::vector<std::string> errors;
  for (size_t i = at; i < end; ++i) errors.push_back(cells[i].str());
  row["errors"] = Value::string(join(errors, ",")).at(cells[at].span());
  return row;
}

}  // namespace

std::optional<EtcdctlCommand> commandOfRow(const Row& row) {
  if (row.contains("id") && row.contains("name") && row.contains("peer addrs"))
    return EtcdctlCommand::MemberList;
  if (row.contains("endpoint") && row.contains("id") && row.contains("version"))
    return EtcdctlCommand::EndpointStatus;
  if (row.contains("health") && (row.contains("endpoint") || row.contains("id")))
    return EtcdctlCommand::EndpointHealth;
  if (row.contains("alarm")) return EtcdctlCommand::AlarmList;
  return std::nullopt;
}

Piece pieceOfRows(const std::vector<Row>& rows, EtcdctlCommand command, std::string_view form,
                  const Span& start, size_t end, bool isWhole) {
  Values items;
  for (const Row& row : rows) {
    const RowReader reader(row);
    items.push_back(
        itemOfRow(reader, command)
            .at(reader.text(row.contains("id")      ? "id"
                            : row.contains("alarm") ? "alarm"
                                                    : "endpoint")
                    .span()));
  }
  const Value list = Value::list(std::move(items), isWhole ? Missing() : Missing{std::string(kRestOfOutput)});
  return {Piece::Type::Etcdctl, end, describeOutput(command, form), list.at(start), command};
}

std::optional<Row> rowOfCells(const Values& cells) {
  static const RE2 version(R"(\d+\.\d+\.\d+\S*)");
  if (cells.size() < 4) return std::nullopt;
  if (const std::string status = lowerAscii(cells[1].str());
      isIdCell(cells[0]) && (status == "started" || status == "unstarted")) {
    const std::array<const char*, 6> columns = {"id",         "status",       "name",
                                                "peer addrs", "client addrs", "is learner"};
    if (cells.size() != 5 && cells.size() != 6)
      throw SyntaxError{
          cells[0].span(),
          fmt::format("this member has {} fields, but etcdctl prints 5 or 6; was the line cut or wrapped?",
                      cells.size())};
    Row row;
    for (size_t i = 0; i < cells.size(); ++i) row[columns.at(i)] = cells[i];
    return row;
  }
  const bool isStatus = isIdCell(cells[1]) && RE2::FullMatch(cells[2].str(), version) &&
                        std::any_of(cells.begin() + 3, cells.end(), isBoolCell);
  return isStatus ? std::optional(statusRowOf(cells)) : std::nullopt;
}

Value idInHex(const Value& decimal) {
  const auto id = parseUint(decimal.str());
  if (!id) throw SyntaxError{decimal.span(), "this ID is not a whole 64-bit number"};
  return Value::string(fmt::format("{:x}", *id)).at(decimal.span());
}

}  // namespace etcdlint
