#pragma once

#include <optional>
#include <string_view>

#include <memory>
#include <string>
#include "base/time.h"

// Splits a log line into its prefix, its time and its body. Any thread may call these functions.
namespace etcdlint {

enum class LogForm : uint8_t { Bare, Zap, Capnslog, Klog };

// The parts of one line. The views point into the line.
struct LogLine {
  std::string_view body;  // What the program wrote, without the prefixes that log collectors add.
  LogForm form = LogForm::Bare;
  bool hasPrefix = false;
  std::optional<Time> time;       // To the second.
  std::optional<Time> localTime;  // From a prefix that has neither a year nor a zone.
  std::string_view host;          // From journald or syslog.
  std::string_view program;
  std::string_view pod;  // From `kubectl logs --prefix`.
  std::string_view container;
  // The program's own line, if a collector saved it inside a JSON object. `body` then points into this.
  std::shared_ptr<const std::string> unwrapped;

  bool isLog() const { return hasPrefix || form != LogForm::Bare; }
};

// Returns the line's parts. Text that is not a log line has the form Bare. klog and syslog print no year, so
// they get the latest one that is at most a day past `horizon`. A time without a zone is taken as UTC.
LogLine splitLogLine(std::string_view line, Time horizon = {});

// Returns true if the line has a client's format: klog, or a retry of etcd's client library.
bool isFromEtcdClient(const LogLine& line);
// Returns true if only an etcd server would have written the line.
bool isFromEtcdServer(const LogLine& line);

}  // namespace etcdlint
