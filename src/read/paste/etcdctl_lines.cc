#include <fmt/format.h>
#include <re2/re2.h>
#include <array>

#include "read/paste/etcdctl_row.h"

namespace etcdlint {
namespace {

// A form of etcdctl's output that is a sentence. Each capture group is named after its column, with '_' for a
// space.
struct Sentence {
  RE2 pattern;
  const char* health;  // The health that the sentence reports; null if it is not a health probe.
};

const std::array<Sentence, 9>& sentences() {
  static const std::array<Sentence, 9> all = {{
      {{R"((?P<endpoint>\S+[:.]\S+) is healthy: .*)"}, "true"},
      {{R"((?P<endpoint>\S+[:.]\S+) is unhealthy: (?:failed to (?:commit proposal|connect): )?(?P<error>.*))"},
       "false"},
      {{R"(Failed to get the status of endpoint (?P<endpoint>\S+) \((?P<error>.*)\))"}, "false"},
      {{R"((?:memberID:(?P<decimal_id>\d+) +)?alarm:(?P<alarm>[A-Z]+))"}, nullptr},
      // The remaining forms are from etcdctl v2.
      {{R"(member (?P<id>\w+) is healthy: got healthy result from (?P<endpoint>\S+))"}, "true"},
      {{R"(member (?P<id>\w+) is unhealthy: (?P<error>got unhealthy result) from (?P<endpoint>\S+))"},
       "false"},
      {{R"(member (?P<id>\w+) is (?P<error>unreachable): (?:\[(?P<endpoint>[^ ]+?)(?: .*)?\] are all.*|no available.*))"},
       "false"},
      {{R"((?P<id>\w+): name=(?P<name>.*) peerURLs=(?P<peer_addrs>\S+) clientURLs=(?P<client_addrs>\S*)(?: isLeader=\w+)?)"},
       nullptr},
      {{R"((?P<id>\w+)\[(?P<status>unstarted)\]: (?P<name>)peerURLs=(?P<peer_addrs>\S+))"}, nullptr},
  }};
  return all;
}

std::optional<Row> rowOfSentence(const Lines& lines, size_t at) {
  const std::string_view line = lines[at];
  for (const Sentence& sentence : sentences()) {
    std::array<re2::StringPiece, 5> groups;
    if (!sentence.pattern.Match(line, 0, line.size(), RE2::ANCHOR_BOTH, groups.data(), groups.size()))
      continue;
    Row row;
    for (const auto& [name, index] : sentence.pattern.NamedCapturingGroups()) {
      const re2::StringPiece group = groups.at(index);
      if (group.data() != nullptr)
        row[replaceAll(name, "_", " ")] = lines.valueOf({group.data(), group.size()});
    }
    if (sentence.health != nullptr) row["health"] = Value::string(sentence.health).at(lines.spanOfLine(at));
    if (const auto id = row.extract("decimal id")) row["id"] = idInHex(id.mapped());
    return row;
  }
  return std::nullopt;
}

// Parses a sentence or a comma-separated line. A comma directly before a URL does not end a cell, because
// that is how etcdctl joins the URLs within one.
std::optional<Row> rowOfLine(const Lines& lines, size_t at) {
  static const RE2 nextUrl(R"(^\w+://)");
  if (auto row = rowOfSentence(lines, at)) return row;
  const std::string_view line = lines[at];
  Values cells;
  size_t start = 0;
  for (size_t i = 0; i <= line.size(); ++i) {
    if (i < line.size() && (line[i] != ',' || RE2::PartialMatch(line.substr(i + 1), nextUrl))) continue;
    cells.push_back(lines.valueOf(trim(line.substr(start, i - start))));
    start = i + 1;
  }
  return rowOfCells(cells);
}

// Throws SyntaxError if the rows have different numbers of columns. Otherwise, a line that was cut off could
// turn a learner into a voter.
void requireSameColumns(const Row& row, const Row& first, const Span& line) {
  const auto isOfCells = [](const Row& r) {
    return r.contains("version") || (r.contains("status") && r.contains("client addrs"));
  };
  if (isOfCells(row) && isOfCells(first) &&
      row.size() - row.count("errors") != first.size() - first.count("errors"))
    throw SyntaxError{line,
                      "this line and the first line of the output have different numbers of fields; was one "
                      "cut or wrapped?"};
}

bool isEtcdctlRemark(std::string_view line) {
  static const RE2 remark(
      R"(cluster is (?:healthy|unhealthy|degraded|unavailable)|Error: +unhealthy cluster|failed to check the health of member .*)");
  return RE2::FullMatch(line, remark);
}

}  // namespace

std::optional<Piece> readEtcdctlLines(const Lines& lines, size_t at) {
  if (isEtcdctlRemark(lines[at])) return Piece{Piece::Type::Ignored, at + 1, ""};
  const auto first = rowOfLine(lines, at);
  if (!first) return std::nullopt;
  const EtcdctlCommand command = *commandOfRow(*first);
  const auto identityOf = [](const Row& row) {
    if (row.contains("alarm")) return row.at("alarm").str() + (row.contains("id") ? row.at("id").str() : "");
    return row.at(row.contains("endpoint") ? "endpoint" : "id").str();
  };

  std::vector<Row> rows = {*first};
  size_t end = at + 1;
  bool isWhole = at == 0 || !isEllipsis(lines[at - 1]);
  for (size_t next = lines.skipBlank(end); next < lines.size(); next = lines.skipBlank(end)) {
    const auto row = rowOfLine(lines, next);
    if (isEllipsis(lines[next])) {
      isWhole = false;
    } else if (row && commandOfRow(*row) == command && identityOf(*row) != identityOf(*first)) {
      requireSameColumns(*row, *first, lines.spanOfLine(next));
      rows.push_back(*row);
    } else {
      break;
    }
    end = next + 1;
  }
  return pieceOfRows(rows, command, "as plain lines", lines.spanOfLine(at), end, isWhole);
}

}  // namespace etcdlint
