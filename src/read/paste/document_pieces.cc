#include <re2/re2.h>

#include <set>

#include "read/document/json.h"
#include "read/document/yaml.h"
#include "read/paste/piece.h"

namespace etcdlint {
namespace {

// Throws SyntaxError if there is any problem, because a partial object could be mistaken for a complete one.
Piece documentPiece(Values documents, const Problems& problems, const Lines& lines, size_t end) {
  if (problems.empty()) return {Piece::Type::Content, end, "", Value::list(std::move(documents))};
  throw SyntaxError{spanOfProblem(lines.text, problems.front()), problems.front().message};
}

// Returns the span of the JSON that starts at line `at`, and the index of the line after it. The JSON ends at
// its closing bracket or, without one, before the first line that cannot be JSON.
std::pair<Span, size_t> findJson(const Lines& lines, size_t at) {
  static const RE2 jsonLine(R"(^(?:["{}\],]|\[\s*(?:["{\[\]]|$)|(?:true|false|null|-?[\d.]+),?$|$))");
  int depth = 0;
  size_t end = at;
  for (; end < lines.size(); ++end) {
    const std::string_view line = lines[end];
    if (end > at && !RE2::PartialMatch(line, jsonLine)) break;
    bool isInString = false;
    for (size_t i = 0; i < line.size(); ++i) {
      if (isInString && line[i] == '\\') {
        ++i;
      } else if (line[i] == '"') {
        isInString = !isInString;
      } else if (!isInString && (line[i] == '{' || line[i] == '[')) {
        ++depth;
      } else if (!isInString && (line[i] == '}' || line[i] == ']') && --depth == 0 &&
                 !trim(line.substr(i + 1)).starts_with('{')) {
        return {spanOf(lines.text, lines.spanOfLine(at).begin, lines.spanOfLine(end).begin + i + 1), end + 1};
      }
    }
  }
  return {lines.spanOfLines(at, end), end};
}

}  // namespace

std::optional<Piece> readJsonPiece(const Lines& lines, size_t at) {
  static const RE2 start(R"(\[\]|\{\}|\[?\s*\{\s*".*|\[|\[?\s*\{)");
  if (!RE2::FullMatch(lines[at], start)) return std::nullopt;
  if (!lines[at].ends_with(']') && lines[at].size() <= 2 && lines[at] != "{}" &&
      !contains("\"{", lines[lines.skipBlank(at + 1)].substr(0, 1)))
    return std::nullopt;
  const auto [span, end] = findJson(lines, at);
  Problems problems;
  Values documents = parseJson(span, problems);
  // Pastes contain fragments of unrelated JSON. Broken JSON is a problem only if it looks like evidence.
  static const RE2 evidence(R"re("(?:apiVersion|kind|header|members|alarms|[Ee]ndpoint)"\s*:)re");
  if (!problems.empty() && !RE2::PartialMatch(span.bytes(), evidence))
    return Piece{Piece::Type::Other, end, ""};
  return documentPiece(std::move(documents), problems, lines, end);
}

std::optional<Piece> readYamlPiece(const Lines& lines, size_t at) {
  static const RE2 start(R"((?:- )?(?:apiVersion: \S+|kind: [A-Z]\w+))");
  static const RE2 keyLine(R"(([a-z]\w*):(?: .*)?)");
  static const RE2 nestedLine(R"(- .*|[\w./-]+:(?: .*)?)");
  static const std::set<std::string> objectKeys = {"apiVersion", "binaryData", "data", "items",
                                                   "kind",       "metadata",   "spec", "status",
                                                   "stringData", "type"};
  if (!RE2::FullMatch(lines[at], start)) return std::nullopt;

  const size_t indent = lines.indentOf(at);
  std::set<std::string> keys;
  size_t end = at;
  for (size_t next = at; next < lines.size(); next = lines.skipBlank(next + 1)) {
    const std::string_view line = lines[next];
    const size_t after = lines.skipBlank(next + 1);
    std::string key;
    if (lines.indentOf(next) <= indent && !line.starts_with("- ")) {
      if (isFence(line) || readPrompt(line) || line == "---") break;
      if (line.starts_with('#')) continue;
      const bool isKey = RE2::FullMatch(line, keyLine, &key) && (next == end || objectKeys.contains(key));
      if (isKey && !keys.insert(key).second) break;
      // A stray line in the middle of a document is an error, not its end.
      const bool goesOn = after < lines.size() && lines.indentOf(after) > indent && next == end &&
                          RE2::FullMatch(lines[after], nestedLine);
      if (!isKey && !goesOn) break;
    } else if (lines.indentOf(next) <= indent && next != end && !RE2::FullMatch(line.substr(2), keyLine)) {
      break;
    }
    end = next + 1;
  }
  Problems problems;
  Values documents = parseYaml(lines.spanOfLines(at, end), YamlDialect::Kubernetes, problems);
  return documentPiece(std::move(documents), problems, lines, end);
}

}  // namespace etcdlint
