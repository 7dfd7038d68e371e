#include "read/log/log_record.h"

#include "base/strings.h"
#include "read/document/json.h"
#include "read/log/json_line.h"

namespace etcdlint {

std::string LogRecord::line() const {
  std::string text = unescapeJson(escapedLine);
  text.erase(text.find_last_not_of("\r\n") + 1);
  return text;
}

std::optional<LogRecord> readLogRecord(std::string_view text) {
  const auto field = [text](std::string_view key) { return stringFieldOf(text, key).value_or(""); };
  if (text.starts_with(R"({"log":")")) {
    const auto line = stringFieldOf(text, "log");
    const auto time = parseRfc3339(field("time"));
    if (!line || !time) return std::nullopt;
    return LogRecord{*line, Time{time->seconds, 0}};
  }
  const auto microseconds = parseInt(field("__REALTIME_TIMESTAMP"));
  const auto line = microseconds ? stringFieldOf(text, "MESSAGE") : std::nullopt;
  if (!line) return std::nullopt;
  constexpr int64_t kLastSecond = 253'402'300'799;  // The end of the year 9999.
  const int64_t seconds = *microseconds / 1'000'000;
  return LogRecord{*line,
                   seconds >= 0 && seconds <= kLastSecond ? std::optional(Time{seconds, 0}) : std::nullopt,
                   field("_HOSTNAME"), field("SYSLOG_IDENTIFIER")};
}

}  // namespace etcdlint
