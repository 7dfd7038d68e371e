#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/time.h"

// Reads the JSON object in which a log collector stores one line: Docker's json-file driver, or
// `journalctl -o json`. Any thread may call these functions.
namespace etcdlint {

// The views point into the record.
struct LogRecord {
  // Returns the line that the program wrote, without its line break.
  std::string line() const;

  std::string_view escapedLine;
  std::optional<Time> time;
  std::string_view host = {};
  std::string_view program = {};
};

// Returns nothing if the text is not such a record.
std::optional<LogRecord> readLogRecord(std::string_view text);

}  // namespace etcdlint
