#include <re2/re2.h>

#include "read/paste/piece.h"
#include "read/shell/shell_trace.h"

namespace etcdlint {
namespace {

// The number of earlier lines that are searched for a variable's assignment.
constexpr size_t kLinesToAssignment = 200;

// Returns the value of a word in the command that starts at line `at`. A variable has the value of its last
// assignment before that line. Any other word that a shell would expand is unknown.
Value resolveWord(const Lines& lines, size_t at, std::string_view word) {
  static const RE2 variable(R"(\$\{?(\w+)\}?)");
  static const RE2 assignment(R"re((?:^|\s)(\w+)=["']?([^\s"']+))re");
  std::string wanted;
  for (size_t back = 0; RE2::FullMatch(word, variable, &wanted) && back <= std::min(at, kLinesToAssignment);
       ++back) {
    std::string name;
    re2::StringPiece value;
    for (re2::StringPiece rest(lines[at - back]); RE2::FindAndConsume(&rest, assignment, &name, &value);) {
      if (name == wanted) word = {value.data(), value.size()};
    }
  }
  const Value value = lines.valueOf(word);
  return word.find_first_of("$`<{") == std::string_view::npos
             ? value
             : Value::unknown(shell::kRunTimeValues).at(value.span());
}

}  // namespace

std::optional<Piece> readRestoreCommand(const Lines& lines, size_t at) {
  static const RE2 start(
      R"((?:(?:sudo|env|-E|\w+=\S+) +)*\S*(?:etcd(?:ctl|utl)\d?|(etcd-snapshot-restore\.sh))(?: .*)?)");
  static const RE2 restores(R"(\ssnapshot[\s\\]+restore\s)");
  static const RE2 flag(
      R"re(\s--(name|initial-cluster|initial-advertise-peer-urls)(?:=|[\s\\]+)["']?([^\s"'\\]+))re");
  static const RE2 scriptArgument(R"re(restore\.sh[\s\\]+\S+[\s\\]+["']?([^\s"'\\]+))re");
  if (!contains(lines[at], "etcd")) return std::nullopt;
  const auto prompt = readPrompt(lines[at]);
  std::string script;
  if (!RE2::FullMatch(prompt ? prompt->command : lines[at], start, &script)) return std::nullopt;
  size_t end = at + 1;
  while (end < lines.size() && lines[end - 1].ends_with('\\')) ++end;
  const std::string_view command = lines.spanOfLines(at, end).bytes();

  Entries fields;
  std::string name;
  re2::StringPiece word;
  const auto add = [&](const std::string& key) {
    fields.emplace_back(Value::string(key), resolveWord(lines, at, {word.data(), word.size()}));
  };
  if (!script.empty()) {
    if (!RE2::PartialMatch(command, scriptArgument, &word)) return std::nullopt;
    add("initial-cluster");
    // The script computes these values on the node.
    for (const char* key : {"name", "initial-advertise-peer-urls"})
      fields.emplace_back(Value::string(key), Value::unknown(shell::kRunTimeValues));
  } else if (!RE2::PartialMatch(command, restores)) {
    return std::nullopt;
  }
  for (re2::StringPiece rest(command); RE2::FindAndConsume(&rest, flag, &name, &word);) add(name);
  return Piece{Piece::Type::Content, end, "a command that restores a snapshot",
               Value::map(std::move(fields)).at(lines.spanOfLine(at))};
}

}  // namespace etcdlint
