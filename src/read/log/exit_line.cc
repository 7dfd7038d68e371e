#include "read/log/exit_line.h"

#include <re2/re2.h>

#include <algorithm>
#include <array>

#include "base/strings.h"
#include "read/document/json.h"
#include "read/log/json_line.h"

namespace etcdlint {
namespace {

bool isFatalZapLine(std::string_view body) {
  if (body.starts_with('{'))
    return body.starts_with(R"({"level":"fatal")") || body.starts_with(R"({"level":"panic")");
  const std::string level = lowerAscii(body.substr(body.find('\t') + 1, 6));
  return level == "fatal\t" || level == "panic\t";
}

// The line after a panic names its signal. Only SIGBUS, which a short file causes, says more than the panic.
bool isGoCrash(std::string_view body) {
  static constexpr std::array<std::string_view, 9> kStarts = {
      "panic: ",  "fatal error: ", "[signal SIGBUS: ", "SIGABRT: ", "SIGBUS: ",
      "SIGILL: ", "SIGQUIT: ",     "SIGSEGV: ",        "SIGTRAP: "};
  return std::ranges::any_of(kStarts, [body](std::string_view start) { return body.starts_with(start); });
}

// Other units, such as etcd-backup.service, have etcd in their names too.
bool isFailureOfUnit(std::string_view body) {
  static const RE2 failure(replaceAll(
      R"(^(?:UNIT:? (?:(?i:main process exited), code=(?:killed|dumped|exited, status=[1-9])|Failed with result|)"
      R"((?i:start operation timed out)|Unit entered failed state|failed\.)|Unit UNIT entered failed state|)"
      R"(Job for UNIT failed|Failed to start (?:UNIT|(?i:etcd)(?: Server| key-value store| - .*)?\.$))|)"
      R"(Killed process \d+ \(etcd\))",
      "UNIT", R"((?:etcd(?:\d|-member|-server|-events|@\S+)?|snap\.etcd\.etcd)\.service)"));
  return RE2::PartialMatch(body, failure);
}

}  // namespace

std::optional<ExitKind> exitKindOf(const LogLine& line) {
  const std::string_view body = line.body;
  switch (line.form) {
    case LogForm::Zap: return isFatalZapLine(body) ? std::optional(ExitKind::Fatal) : std::nullopt;
    case LogForm::Capnslog:
      return contains(body.substr(0, 36), " C | ") ? std::optional(ExitKind::Fatal) : std::nullopt;
    case LogForm::Klog: return std::nullopt;
    case LogForm::Bare: break;
  }
  if (isGoCrash(body)) return ExitKind::Crash;
  const bool isFromHost = line.program.empty() || line.program == "systemd" || line.program == "kernel";
  return isFromHost && contains(body, "tcd") && isFailureOfUnit(body) ? std::optional(ExitKind::UnitFailed)
                                                                      : std::nullopt;
}

bool isEtcdStackFrame(const LogLine& line) {
  static const RE2 frame(
      R"(^(?:go\.etcd\.io|github\.com/(?:coreos|etcd-io))/(?:bbolt|raft|etcd/(?:server|etcdserver|mvcc|raft|wal))\b)");
  return line.body.starts_with('g') && RE2::PartialMatch(line.body, frame);
}

std::string wordsOfLine(const LogLine& line) {
  static const RE2 textPrefix(R"(^(?:[^|]{0,36} \| |[^\t]*\t\w+\t(?:[^\t]*\t)?\S+\.go:\d+\t))");
  JsonLine json;
  json.read(line.body);
  std::vector<std::string> parts;
  for (const std::string_view key : {"msg", "error", "panic"}) {
    const auto field = std::ranges::find(json.fields(), key, &JsonLine::Field::key);
    if (field != json.fields().end()) parts.push_back(unescapeJson(field->value));
  }
  if (!parts.empty()) return join(parts, ": ");
  std::string words(trim(line.body));
  if (line.form != LogForm::Bare) RE2::Replace(&words, textPrefix, "");
  return words;
}

}  // namespace etcdlint
