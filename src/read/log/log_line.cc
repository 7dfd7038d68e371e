#include "read/log/log_line.h"

#include <algorithm>
#include <array>

#include "base/strings.h"
#include "read/log/log_record.h"

namespace etcdlint {
namespace {

// This code runs on every line of gigabytes of logs, so it uses no regular expression.

// Returns true if the text starts with `shape`, in which '9' is a digit and '_' any character.
template <size_t Size>
[[gnu::always_inline]] inline bool hasShape(std::string_view text, const char (&shape)[Size]) {
  if (text.size() < Size - 1) return false;
#pragma GCC unroll 20
  for (size_t i = 0; i < Size - 1; ++i) {
    if (shape[i] == '9' ? !isDigit(text[i]) : shape[i] != '_' && shape[i] != text[i]) return false;
  }
  return true;
}

int twoDigits(std::string_view text, size_t at) {
  return (isDigit(text[at]) ? (text[at] - '0') * 10 : 0) + text[at + 1] - '0';
}

void skipFraction(std::string_view& text) {
  if (!hasShape(text, ".9")) return;
  text.remove_prefix(1);
  while (!text.empty() && isDigit(text.front())) text.remove_prefix(1);
}

// `clock` starts with hh:mm:ss.
std::optional<Time> timeOn(int year, int month, int day, std::string_view clock) {
  return fromCivil({year, month, day, twoDigits(clock, 0), twoDigits(clock, 3), twoDigits(clock, 6), 0, 0});
}

// Removes and returns a date and time from year to second, with any fraction and zone.
std::optional<Time> takeTime(std::string_view& text) {
  if (!hasShape(text, "9999_99_99_99:99:99")) return std::nullopt;
  auto time = timeOn(twoDigits(text, 0) * 100 + twoDigits(text, 2), twoDigits(text, 5), twoDigits(text, 8),
                     text.substr(11));
  if (!time) return time;
  text.remove_prefix(19);
  skipFraction(text);
  if (text.starts_with('Z')) text.remove_prefix(1);
  const size_t zoneSize = hasShape(text, "_99:99") ? 6 : hasShape(text, "_9999") ? 5 : 0;
  if (zoneSize != 0 && (text.front() == '+' || text.front() == '-')) {
    const int offset = (twoDigits(text, 1) * 60 + twoDigits(text, zoneSize - 2)) * 60;
    time->seconds += text.front() == '-' ? offset : -offset;
    text.remove_prefix(zoneSize);
  }
  return time;
}

std::optional<Time> timeWithoutYear(int month, int day, std::string_view clock, Time horizon) {
  const int64_t latest = horizon.seconds + kSecondsPerDay;
  const int year = toCivil(latest).year;
  const auto time = timeOn(year, month, day, clock);
  return time && time->seconds <= latest ? time : timeOn(year - 1, month, day, clock);
}

// Reads " HOST PROGRAM[PID]: ". Any text may follow a kubelet's time stamp, so the PID is required there.
bool takeSyslogTag(std::string_view& text, LogLine& line, bool needsPid) {
  const std::string_view start = text.substr(0, 160);
  const size_t hostEnd = start.find(' ', 1);
  if (!start.starts_with(' ') || hostEnd == std::string_view::npos || !isWordCharacter(start[1]))
    return false;
  const std::string_view tag = start.substr(hostEnd + 1, start.find(' ', hostEnd + 1) - hostEnd - 1);
  if (!tag.ends_with(needsPid ? "]:" : ":") && tag != "etcd:") return false;
  line.host = start.substr(1, hostEnd - 1);
  line.program = tag.substr(0, tag.find_first_of("[:"));
  text.remove_prefix(hostEnd + 1 + tag.size());
  return true;
}

void takePodPrefix(std::string_view& text, LogLine& line) {
  if (!text.starts_with("[pod/")) return;
  const size_t slash = text.find('/', 5);
  const size_t end = text.find("] ");
  if (end == std::string_view::npos || slash > end) return;
  line.pod = text.substr(5, slash - 5);
  line.container = text.substr(slash + 1, end - slash - 1);
  line.hasPrefix = true;
  text.remove_prefix(end + 2);
}

// Recognises what follows the time in etcd's text formats: capnslog's " I | ", or zap's console form.
LogForm formAfterTime(std::string_view rest) {
  if (hasShape(rest, " _ | ")) return LogForm::Capnslog;
  return rest.starts_with('\t') && contains(rest.substr(0, 80), ".go:") ? LogForm::Zap : LogForm::Bare;
}

// What a collector of logs has put before the program's own text.
struct Prefix {
  std::string_view rest;  // The text after the prefix.
  std::optional<Time> time;
  bool isTimeComplete;  // It has a year and a zone, and so is preferred to the program's own time.
};

// Reads a time stamp as the kubelet, a container runtime or `journalctl -o short-iso` writes it.
std::optional<Prefix> readStampPrefix(std::string_view text, LogLine& line, Time /*horizon*/) {
  const std::optional<Time> time = takeTime(text);
  if (!time || formAfterTime(text) != LogForm::Bare) return std::nullopt;
  if (hasShape(text, " std___ _ ")) {
    text.remove_prefix(9);
  } else {
    takeSyslogTag(text, line, true);
  }
  return Prefix{text, time, true};
}

// Reads "Jun  2 09:00:00 HOST PROGRAM[PID]:".
std::optional<Prefix> readSyslogPrefix(std::string_view text, LogLine& line, Time horizon) {
  const int month = hasShape(text, "___ _9 99:99:99") ? monthNamed(text.substr(0, 3)) : 0;
  if (month == 0) return std::nullopt;
  std::string_view rest = text.substr(15);
  skipFraction(rest);
  if (!takeSyslogTag(rest, line, false)) return std::nullopt;
  return Prefix{rest, timeWithoutYear(month, twoDigits(text, 4), text.substr(7), horizon), false};
}

// The first parser that recognises the line is used. To support another prefix, add its parser here.
constexpr std::array kPrefixParsers = {readStampPrefix, readSyslogPrefix};

// Removes the prefix from the line's body, and returns it.
std::optional<Prefix> takePrefix(LogLine& line, Time horizon) {
  for (const auto parser : kPrefixParsers) {
    const std::optional<Prefix> prefix = parser(line.body, line, horizon);
    if (!prefix) continue;
    line.hasPrefix = true;
    line.body = prefix->rest.substr(prefix->rest.starts_with(' ') ? 1 : 0);
    return prefix;
  }
  return std::nullopt;
}

std::optional<Prefix> takeRecord(LogLine& line) {
  if (!line.body.starts_with('{') || line.body.starts_with(R"({"level":)")) return std::nullopt;
  const std::optional<LogRecord> record = readLogRecord(trim(line.body));
  if (!record) return std::nullopt;
  line.unwrapped = std::make_shared<const std::string>(record->line());
  line.body = trim(*line.unwrapped);
  line.host = record->host;
  line.program = record->program;
  line.hasPrefix = true;
  return Prefix{line.body, record->time, true};
}

std::optional<Time> zapTime(std::string_view body) {
  const size_t at = body.substr(0, 64).find(R"("ts":)");
  if (at == std::string_view::npos) return std::nullopt;
  std::string_view value = body.substr(at + 5);
  if (hasShape(value, "9999999999.")) return Time{*parseInt(value.substr(0, 10)), 0};
  value.remove_prefix(value.starts_with('"') ? 1 : 0);
  return takeTime(value);
}

void readBody(LogLine& line, Time horizon) {
  std::string_view rest = line.body;
  if (rest.starts_with(R"({"level":)")) {
    line.form = LogForm::Zap;
    if (!line.time) line.time = zapTime(rest);
  } else if (hasShape(rest, "_9999 99:99:99.") && contains("IWEF", rest.substr(0, 1))) {
    line.form = LogForm::Klog;
    if (!line.time)
      line.time = timeWithoutYear(twoDigits(rest, 1), twoDigits(rest, 3), rest.substr(6), horizon);
  } else {
    const bool isRaft = hasShape(rest, "raft9999/");
    rest.remove_prefix(isRaft ? 4 : 0);
    const auto time = takeTime(rest);
    if (time) line.form = isRaft ? LogForm::Capnslog : formAfterTime(rest);
    if (!line.time) line.time = time;
  }
}

// Returns the source file that logged the line, without its extension, such as "etcdserver/server".
std::string_view callerOf(const LogLine& line) {
  const std::string_view start = line.body.substr(0, 200);
  const size_t end = start.find(".go:");
  if (end == std::string_view::npos) return {};
  const size_t begin = start.find_last_of("\"\t ", end) + 1;
  return start.substr(begin, end - begin);
}

}  // namespace

LogLine splitLogLine(std::string_view line, Time horizon) {
  LogLine parts;
  while (line.starts_with(' ') || line.starts_with('\t')) line.remove_prefix(1);
  parts.body = line;
  std::optional<Prefix> prefix = takeRecord(parts);
  if (!prefix) {
    takePodPrefix(parts.body, parts);
    prefix = takePrefix(parts, horizon);
  }
  if (prefix) (prefix->isTimeComplete ? parts.time : parts.localTime) = prefix->time;
  readBody(parts, horizon);
  if (prefix && !parts.time) parts.time = prefix->time;
  return parts;
}

bool isFromEtcdClient(const LogLine& line) {
  return line.form == LogForm::Klog ||
         (line.form == LogForm::Zap && callerOf(line).ends_with("/retry_interceptor"));
}

bool isFromEtcdServer(const LogLine& line) {
  // A package whose name other programs use too is listed with its files.
  static constexpr std::array<std::string_view, 35> kCallers = {"api/capability",
                                                                "apply/uber_applier",
                                                                "auth/store",
                                                                "backend/backend",
                                                                "backend/batch_tx",
                                                                "bbolt@",
                                                                "cindex/",
                                                                "embed/",
                                                                "etcdhttp/",
                                                                "etcdmain/",
                                                                "etcdserver/",
                                                                "fileutil/purge",
                                                                "flags/flag",
                                                                "lease/lessor",
                                                                "membership/",
                                                                "mvcc/",
                                                                "osutil/interrupt",
                                                                "raft/",
                                                                "rafthttp/",
                                                                "schema/membership",
                                                                "schema/schema",
                                                                "snap/db",
                                                                "snap/snapshotter",
                                                                "storage/backend",
                                                                "storage/quota",
                                                                "storage/util",
                                                                "traceutil/",
                                                                "txn/",
                                                                "v3alarm/",
                                                                "v3compactor/",
                                                                "v3discovery/",
                                                                "v3rpc/",
                                                                "version/downgrade",
                                                                "version/monitor",
                                                                "wal/"};
  if (line.form == LogForm::Capnslog || line.program == "etcd") return true;
  if (line.form != LogForm::Zap) return false;
  const std::string_view caller = callerOf(line);
  return std::ranges::any_of(kCallers, [caller](std::string_view own) { return caller.starts_with(own); }) ||
         contains(line.body.substr(0, 100), R"("logger":"raft")");
}

}  // namespace etcdlint
