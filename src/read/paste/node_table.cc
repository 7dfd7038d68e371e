#include <re2/re2.h>
#include <array>

#include "read/document/objects.h"
#include "read/paste/piece.h"

namespace etcdlint {
namespace {

// Returns a Node for a row of `kubectl get nodes`, or null. The columns are NAME, STATUS, ROLES, AGE, VERSION
// and, with `-o wide`, INTERNAL-IP. They are read by position, because their order is stable and grep often
// removes the header.
Value nodeOfRow(const Lines& lines, size_t at) {
  static const RE2 pattern(
      R"((\S+)\s+((?i:Ready|NotReady|Unknown)(?:,\w+)?)\s+(\S+)\s+\d\w+\s+v\d\S*(?:\s+(\S+).*)?)");
  std::array<re2::StringPiece, 4> cells;
  if (!RE2::FullMatch(lines[at], pattern, cells.data(), &cells[1], &cells[2], &cells[3])) return {};
  const auto cell = [&](size_t index) {
    return lines.valueOf({cells.at(index).data(), cells.at(index).size()});
  };

  const Value roles = cell(2);
  Entries labels;
  for (const std::string_view role : split(roles.str(), ','))
    labels.emplace_back(Value::string("node-role.kubernetes.io/" + lowerAscii(role)), roles);
  const Value status = cell(1);
  const std::string state = lowerAscii(status.str());
  const Value ready =
      mapOf({{"type", Value::string("Ready")},
             {"status", Value::string(state.starts_with("ready") ? "True" : "False").at(status.span())}});
  Values addresses;
  if (!cells[3].empty() && cells[3] != "<none>")
    addresses.push_back(mapOf({{"type", Value::string("InternalIP")}, {"address", cell(3)}}));

  // The table shows only a node's first address.
  const Value someAddresses = Value::list(addresses, {std::string(kNodeObjects)}).at(cell(3).span());
  return mapOf({{"apiVersion", Value::string("v1")},
                {"kind", Value::string("Node")},
                {"metadata",
                 mapOf({{"name", cell(0)}, {"labels", Value::map(std::move(labels)).at(roles.span())}})},
                {"status", mapOf({{"addresses", someAddresses}, {"conditions", Value::list({ready})}})}})
      .at(cell(0).span());
}

}  // namespace

std::optional<Piece> readNodeTable(const Lines& lines, size_t at) {
  static const RE2 header(R"((?i)NAME\s+STATUS\s+ROLES\s+AGE\s+VERSION(?:\s.*)?)");
  size_t end = RE2::FullMatch(lines[at], header) ? at + 1 : at;
  Values nodes;
  for (size_t next = lines.skipBlank(end);; next = lines.skipBlank(end)) {
    Value node = nodeOfRow(lines, next);
    if (node.isNull()) break;
    nodes.push_back(std::move(node));
    end = next + 1;
  }
  if (nodes.empty()) return std::nullopt;
  return Piece{Piece::Type::Content, end, "kubectl get nodes", Value::list(std::move(nodes))};
}

}  // namespace etcdlint
