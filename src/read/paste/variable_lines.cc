#include <re2/re2.h>

#include <algorithm>
#include <set>

#include "read/paste/piece.h"

namespace etcdlint {
namespace {

// Returns the line as an entry of a container's `env`, or null if it is not an assignment.
Value variableOfLine(const Lines& lines, size_t at) {
  static const RE2 pattern(
      R"re((?:export +|declare -x +)?([A-Za-z_]\w*)=("[^"]*"|'[^']*'|\S*)(?:\s+#.*)?)re");
  re2::StringPiece name;
  re2::StringPiece written;
  if (!RE2::FullMatch(lines[at], pattern, &name, &written)) return {};
  std::string_view value(written.data(), written.size());
  const bool isComputed = !value.starts_with('\'') && value.find_first_of("$`\\") != std::string_view::npos;
  if (value.size() >= 2 && contains("\"'", value.substr(0, 1)) && value.back() == value.front())
    value = value.substr(1, value.size() - 2);
  return mapOf({{"name", lines.valueOf({name.data(), name.size()})},
                {isComputed ? "valueFrom" : "value", lines.valueOf(value)}})
      .at(lines.spanOfLine(at));
}

}  // namespace

std::optional<Piece> readVariableLines(const Lines& lines, size_t at) {
  if (variableOfLine(lines, at).isNull()) return std::nullopt;
  Values variables;
  std::set<std::string> names;
  size_t end = at;
  for (size_t next = at; next < lines.size(); next = lines.skipBlank(next + 1)) {
    if (lines[next].starts_with('#') && !readPrompt(lines[next])) continue;
    const Value variable = variableOfLine(lines, next);
    const std::string name = variable["name"].str();
    // A repeated name starts the list of another machine.
    if (variable.isNull() || !names.insert(name).second) break;
    if (contains(name, "ETCD") || name.starts_with("NODE_") || lowerAscii(name).ends_with("_proxy"))
      variables.push_back(variable);
    end = next + 1;
  }
  const auto isEtcdVariable = [](const Value& variable) {
    const std::string name = variable["name"].str();
    return contains(name, "ETCD") || (name.starts_with("NODE_") && name.ends_with("_IP"));
  };
  if (std::ranges::none_of(variables, isEtcdVariable)) return Piece{Piece::Type::Other, end, ""};
  return Piece{Piece::Type::Variables, end, countOf(std::ssize(variables), "variable"),
               Value::list(variables).at(lines.spanOfLine(at))};
}

}  // namespace etcdlint
